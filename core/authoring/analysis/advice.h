#pragma once

#include "catalog/catalog.h"

namespace fauna {

/// What a designer should know about a pack that compiles; only missed goals are errors. It draws animals, so
/// it is slower than `compile`.
[[nodiscard]] Diagnostics adviceOn(const Catalog& catalog);

} // namespace fauna
