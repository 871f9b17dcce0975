#pragma once

#include "pack/tree.h"

namespace fauna {

/// Parses JSON, comments allowed, into typed values whose `origin.entry` lies on their line.
[[nodiscard]] Result<Tree> parseJson(std::string_view text);

} // namespace fauna
