#pragma once

#include "pack/tree.h"

namespace fauna {

struct JsonOptions {
    std::size_t maxValues = 200'000;
    std::string_view remedyIfLarge = "import a single biome";
    /// A list of whole numbers under this key becomes one text, with a comma after each number. It counts as
    /// one value, and takes a small part of the memory.
    std::string_view packedKey = {};
};

/// Parses JSON, comments allowed, into typed values whose `origin.entry` lies on their line.
[[nodiscard]] Result<Tree> parseJson(std::string_view text, const JsonOptions& options = {});

} // namespace fauna
