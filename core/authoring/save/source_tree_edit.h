#pragma once

#include "pack/schema.h"

namespace fauna {

/// The parsed tree `source` with the change from `before` to `after` made in it.
///
/// `before` is the typed reading of `source`. Whatever is equal in both stays as it was written, and so
/// do unknown keys. Each node that descends from one in `source` keeps its origin, however it moved.
[[nodiscard]] Tree applyChangeToSource(const Tree& source, const Tree& before, const Tree& after,
                                       const Schema& schema);

/// Gives each key that the schema does not know the value that it has in `wanted`. An edit to an anchor
/// changes such values through their aliases, and no typed tree shows that.
void restoreUnknownValues(Tree& written, const Tree& wanted, const Schema& schema);

} // namespace fauna
