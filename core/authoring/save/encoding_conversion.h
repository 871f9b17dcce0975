#pragma once

#include "save/stored_pack.h"

namespace fauna {

/// The names of the pack's files that cannot be read until they are converted.
[[nodiscard]] Names filesNeedingConversion(const PackSource& source);

/// Rewrites as UTF-8, in one transaction, each of the pack's files that is not. A byte-order mark overrules
/// `charset`. Gives the files' names. `stored` is out of date afterwards.
[[nodiscard]] Result<Names> convertPack(const StoredPack& stored, const std::string& charset);

} // namespace fauna
