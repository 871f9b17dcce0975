#pragma once

#include "catalog/catalog.h"

namespace fauna {

/// What a designer should know about a pack that compiles. It draws animals, so it is slower than `compile`.
[[nodiscard]] Diagnostics adviceOn(const Catalog& catalog);

} // namespace fauna
