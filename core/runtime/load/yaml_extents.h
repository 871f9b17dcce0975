#pragma once

#include "pack/tree.h"

// yaml-cpp marks where values start. These find where they end, in text that it has accepted.
namespace fauna {

/// Skips white space and comments.
[[nodiscard]] std::size_t skipBlanks(std::string_view text, std::size_t at);

/// Skips a node's anchor and tag, if it has them.
[[nodiscard]] std::size_t skipProperties(std::string_view text, std::size_t at);

/// The style and extent of the scalar at `mark`, whose decoded content is `value`.
[[nodiscard]] Origin scalarExtent(std::string_view text, std::size_t mark, std::string_view value);

/// The extent of `~` or `null` at `mark`; nothing if the value was left empty.
[[nodiscard]] std::optional<Origin> nullExtent(std::string_view text, std::size_t mark, bool isKey);

[[nodiscard]] Origin aliasExtent(std::string_view text, std::size_t mark);

/// Just past the bracket that closes a flow collection whose content ends at `at`.
[[nodiscard]] std::size_t flowEnd(std::string_view text, std::size_t at);

/// The start of the line that holds `at`.
[[nodiscard]] std::size_t lineStart(std::string_view text, std::size_t at);

/// The newline that ends the line holding `at`, or the end of the text.
[[nodiscard]] std::size_t lineEnd(std::string_view text, std::size_t at);

/// Whether the text at `at` is `#rrggbb`, which YAML takes for a comment.
[[nodiscard]] bool isBareColour(std::string_view text, std::size_t at);

} // namespace fauna
