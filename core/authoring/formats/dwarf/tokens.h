#pragma once

#include "base/diagnostic.h"
#include "base/text.h"

namespace fauna::dwarf {

/// In bytes, before and after a variation rewrites it.
inline constexpr std::size_t longestToken = 8000;

/// `[NAME:argument:argument]`.
struct Token {
    std::string text;                          ///< Without the brackets, or spaces round its fields.
    std::optional<TextPosition> position = {}; ///< Nothing if it came from another file.

    [[nodiscard]] std::string_view name() const;
    /// All that follows the name and its colon.
    [[nodiscard]] std::string_view rest() const;
    [[nodiscard]] Names arguments() const;
    /// Whether it opens with these whole fields: BODY matches BODY:TAIL, but not BODY_SIZE.
    [[nodiscard]] bool matches(std::string_view fields) const;
};

using Tokens = std::vector<Token>;

[[nodiscard]] Diagnostic problemAt(const Token& token, std::string message,
                                   Severity severity = Severity::Error);

/// The tokens of a file in any encoding. All else is comment.
[[nodiscard]] Result<Tokens> readTokens(std::string_view bytes);

} // namespace fauna::dwarf
