#pragma once

#include "pack/schema.h"

namespace fauna {

/// Types a parsed tree by its schema. Always gives a tree: what cannot be read gets an error and its
/// default, and an unknown key gets a warning and is left out. Ranges and references are `compile`'s job.
///
/// `text` is what `source` was parsed from. Problems carry paths that start with `path`.
[[nodiscard]] Tree applySchema(const Tree& source, const Schema& schema, std::string_view text,
                               const Path& path, Diagnostics& problems);

/// The name that a written key stands for: where a schema fixes the keys, letter case does not matter.
[[nodiscard]] std::string canonicalKey(const Schema& schema, std::string_view written);

} // namespace fauna
