#pragma once

#include "pack/schema.h"

namespace fauna {

/// The parsed tree `source` with the change from `before` to `after` made in it.
///
/// `before` is the typed reading of `source`. Whatever is equal in both stays as it was written, and so
/// do unknown keys. Each node that descends from one in `source` keeps its origin, however it moved.
[[nodiscard]] Tree carryOver(const Tree& source, const Tree& before, const Tree& after, const Schema& schema);

} // namespace fauna
