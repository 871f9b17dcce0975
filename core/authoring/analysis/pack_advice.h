#pragma once

#include "catalog/catalog.h"

#include <atomic>

namespace fauna {

/// What a designer should know about a pack that compiles; only missed goals are errors. It draws animals, so
/// it is slower than `compile`.
[[nodiscard]] Diagnostics adviceOn(const Catalog& catalog, const std::atomic_bool& cancelled = false);

} // namespace fauna
