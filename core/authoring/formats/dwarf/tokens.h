#pragma once

#include "base/diagnostic.h"
#include "base/text.h"

namespace fauna::dwarf {

/// In bytes, before and after a variation rewrites it.
inline constexpr std::size_t maxTokenBytes = 8000;

/// `[NAME:argument:argument]`.
struct Token {
    enum class Fault { None, Unclosed, TooLong };

    std::string text;                          ///< Without the brackets, or spaces round its fields.
    std::optional<TextPosition> position = {}; ///< Nothing if it came from another file.
    Fault fault = Fault::None;                 ///< A fault spoils only the creatures that use the token.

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

/// An error if the token is faulty.
[[nodiscard]] Diagnostics faultOf(const Token& token);

/// The tokens of a file. All else is comment. With no `encoding`, text that is not UTF-8 is CP437.
[[nodiscard]] Result<Tokens> readTokens(std::string_view bytes, const std::string& encoding = {});

} // namespace fauna::dwarf
