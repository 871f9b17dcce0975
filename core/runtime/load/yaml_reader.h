#pragma once

#include "pack/tree.h"

namespace fauna {

/// The most values in one file, and the most of them that aliases may add.
inline constexpr std::size_t maxValues = 1'000'000;
inline constexpr std::size_t maxAliasedValues = 100'000;

/// Parses one YAML document from decoded text. Aliases are expanded, `<<` is merged, every scalar
/// is Text and every node has its origin. Fails with one located error.
[[nodiscard]] Result<Tree> parseYaml(std::string_view text);

} // namespace fauna
