#pragma once

#include "catalog/palette_plan.h"

namespace fauna {

/// Gives each of the eight jobs the colour that suits it best, judged against the default inks. Colours left
/// over become spares. Ramps that those inks would spoil are redrawn, and dawn, dusk and night are tinted.
/// `colours` must be distinct, and there must be one at least. With fewer than eight, some take two jobs.
[[nodiscard]] Palette proposePalette(const std::vector<Colour>& colours);

} // namespace fauna
