#pragma once

#include "pack/kit.h"

namespace fauna {

/// The shadow that suits a kit's trunk and feet as they are drawn, in whole pixels. It is none for a kit that
/// has neither.
[[nodiscard]] Shadow fittedShadowOf(const Kit& kit);

/// Call it after an edit. A shadow that fitted the body before goes on fitting it, so a new kit's shadow
/// follows its shape until the designer sets one.
void keepShadowFitted(const Kit& before, Kit& edited);

} // namespace fauna
