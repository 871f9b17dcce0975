#pragma once

#include <string>
#include <string_view>
#include <vector>

// Locale-free helpers for UTF-8 text.
namespace fauna {

using Names = std::vector<std::string>;

[[nodiscard]] constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}
[[nodiscard]] constexpr bool isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
[[nodiscard]] constexpr bool isSpace(char c) {
    return c == ' ' || c == '\t' || c == '\n' || c == '\r';
}
[[nodiscard]] constexpr bool isAscii(char c) {
    return static_cast<unsigned char>(c) < 0x80;
}

/// Whether `c` is a later byte of a UTF-8 character.
[[nodiscard]] constexpr bool continuesCharacter(char c) {
    return (static_cast<unsigned char>(c) & 0xc0) == 0x80;
}

[[nodiscard]] std::string_view trimmed(std::string_view text);
[[nodiscard]] std::string lowered(std::string_view text);
[[nodiscard]] Names split(std::string_view text, char separator);
[[nodiscard]] std::string joined(const Names& names, std::string_view separator);
[[nodiscard]] std::string replaced(std::string_view text, std::string_view from, std::string_view to);

/// The position of `name`, or -1.
[[nodiscard]] int indexOf(const Names& names, std::string_view name);

/// `text` in single quotes for a message, cut short if it is long.
[[nodiscard]] std::string inQuotes(std::string_view text);

/// "wood_deer" as "Wood deer".
[[nodiscard]] std::string asWords(std::string_view id);

/// The known name that `name` is most likely a slip for, or empty if none is close.
[[nodiscard]] std::string nearestName(std::string_view name, const Names& known);

/// A remedy for an unknown name: the nearest known one, or else the first few.
[[nodiscard]] std::string suggestion(std::string_view name, const Names& known);

struct TextPosition {
    int line = 1, column = 1;
};

/// Turns byte offsets into lines and columns. The text must outlive the index.
class LineIndex {
public:
    explicit LineIndex(std::string_view text);
    [[nodiscard]] TextPosition at(std::size_t offset) const;

private:
    /// A known place. There is one at the start of each line, and others along a long line.
    struct Checkpoint {
        std::size_t offset = 0;
        TextPosition position;
    };

    std::string_view m_text;
    std::vector<Checkpoint> m_checkpoints;
};

} // namespace fauna
