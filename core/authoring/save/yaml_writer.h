#pragma once

#include "pack/tree.h"

// Writes trees as YAML that any parser reads alike. Short values go on one line, long ones in blocks.
namespace fauna {

/// Text as a scalar or key, in quotes if it could be taken for anything else.
[[nodiscard]] std::string writeText(std::string_view text, Style preferred = Style::Plain);

/// A value on one line.
[[nodiscard]] std::string writeFlow(const Tree& value);

/// What follows the colon of a key that stands at column `indent`. It has no final newline.
[[nodiscard]] std::string writeAfterKey(const Tree& value, std::size_t indent);

/// What follows a dash that stands at column `indent`. It has no final newline.
[[nodiscard]] std::string writeAfterDash(const Tree& value, std::size_t indent);

/// The whole lines of one entry or item of a block collection.
[[nodiscard]] std::string writeChild(const Tree& child, bool isItem, std::size_t indent);

[[nodiscard]] std::string writeDocument(const Tree& map);

} // namespace fauna
