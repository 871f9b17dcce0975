#include "save/yaml_writer.h"

#include "base/number.h"
#include "base/text.h"

#include <algorithm>
#include <array>

namespace fauna {
namespace {

constexpr std::size_t lineWidth = 110;

bool isPlainCharacter(char c) {
    return isLetter(c) || isDigit(c) || std::string_view(" _-.'/()").find(c) != std::string_view::npos;
}

/// YAML 1.1 readers take these for flags or nothing.
bool isReserved(std::string_view text) {
    return indexOf({"y", "n", "yes", "no", "on", "off", "true", "false", "null"}, lowered(text)) >= 0;
}

/// The escape for the character that opens `text`, if YAML readers refuse it or take it for a line end.
std::string escapeOfControl(std::string_view text) {
    const auto hexEscape = [](unsigned char code) {
        constexpr std::string_view digits = "0123456789abcdef";
        return std::string{'\\', 'x', digits[code >> 4], digits[code & 15]};
    };
    const auto first = static_cast<unsigned char>(text.front());
    if (first == '\n')
        return "\\n";
    if (first < ' ' || first == 0x7f)
        return hexEscape(first);
    // U+0080 to U+009F are 0xC2 followed by their own code.
    if (first == 0xc2 && text.size() > 1 && static_cast<unsigned char>(text[1]) < 0xa0)
        return hexEscape(static_cast<unsigned char>(text[1]));
    constexpr std::array<std::pair<std::string_view, std::string_view>, 5> others{{{"\u2028", "\\u2028"},
                                                                                   {"\u2029", "\\u2029"},
                                                                                   {"\ufeff", "\\ufeff"},
                                                                                   {"\ufffe", "\\ufffe"},
                                                                                   {"\uffff", "\\uffff"}}};
    for (const auto& [character, escape] : others)
        if (text.starts_with(character))
            return std::string(escape);
    return {};
}

bool holdsControl(std::string_view text) {
    for (; !text.empty(); text.remove_prefix(1))
        if (!escapeOfControl(text).empty())
            return true;
    return false;
}

std::string doubleQuoted(std::string_view text) {
    std::string quoted = "\"";
    while (!text.empty()) {
        const std::size_t size =
            std::find_if_not(text.begin() + 1, text.end(), continuesCharacter) - text.begin();
        const std::string escape = escapeOfControl(text);
        if (text.front() == '"' || text.front() == '\\')
            quoted += '\\';
        quoted += escape.empty() ? text.substr(0, size) : std::string_view(escape);
        text.remove_prefix(size);
    }
    return quoted + '"';
}

std::string writeScalar(const Tree& value) {
    switch (value.kind) {
    case Tree::Kind::Number:
        return formatNumber(value.number);
    case Tree::Kind::Flag:
        return value.number != 0 ? "true" : "false";
    case Tree::Kind::Text:
        // What was read without quotes keeps its type, be it a number or a flag, by staying without them.
        if ((value.origin.style == Style::Plain || value.origin.style == Style::Alias) &&
            !value.text.empty() &&
            (parseNumber(value.text) || (isReserved(value.text) && lowered(value.text) != "null")))
            return value.text;
        return writeText(value.text);
    default:
        return "null";
    }
}

bool holdsListOfMaps(const Tree& value) {
    return std::any_of(value.children.begin(), value.children.end(), [&](const Tree& child) {
        return (value.isList() && child.isMap()) || holdsListOfMaps(child);
    });
}

/// A map's rows get a line each, so that they look like the map and a change to one is one line of a diff.
bool holdsRowsOfTiles(const Tree& value) {
    const bool isLayer = value.key == "rows" || value.key == "levels" || value.key == "blocked";
    return (isLayer && value.isList() && !value.children.empty()) ||
           std::any_of(value.children.begin(), value.children.end(), holdsRowsOfTiles);
}

std::optional<std::string> onOneLine(const Tree& value, std::size_t column) {
    if (holdsListOfMaps(value) || holdsRowsOfTiles(value))
        return std::nullopt;
    std::string flow = writeFlow(value);
    return value.children.empty() || column + flow.size() <= lineWidth ? std::optional(std::move(flow))
                                                                       : std::nullopt;
}

std::string writeChildren(const Tree& value, std::size_t indent) {
    std::string lines;
    for (const Tree& child : value.children)
        lines += writeChild(child, value.isList(), indent);
    return lines;
}

} // namespace

std::string writeText(std::string_view text, Style preferred) {
    if (preferred == Style::SingleQuoted && !holdsControl(text))
        return "'" + replaced(text, "'", "''") + "'";
    const bool isPlain = !text.empty() && isLetter(text.front()) && text.back() != ' ' && !isReserved(text) &&
                         std::all_of(text.begin(), text.end(), isPlainCharacter);
    return isPlain && preferred != Style::DoubleQuoted ? std::string(text) : doubleQuoted(text);
}

std::string writeFlow(const Tree& value) {
    if (!value.isContainer())
        return writeScalar(value);
    Names items;
    for (const Tree& child : value.children)
        items.push_back((value.isMap() ? writeText(child.key) + ": " : "") + writeFlow(child));
    return (value.isMap() ? "{" : "[") + joined(items, ", ") + (value.isMap() ? "}" : "]");
}

std::string writeAfterKey(const Tree& value, std::size_t indent) {
    if (const auto line = onOneLine(value, indent + value.key.size() + 2))
        return " " + *line;
    std::string block = "\n" + writeChildren(value, indent + 2);
    block.pop_back();
    return block;
}

std::string writeAfterDash(const Tree& value, std::size_t indent) {
    if (const auto line = onOneLine(value, indent + 2))
        return " " + *line;
    return " " + std::string(trimmed(writeChildren(value, indent + 2)));
}

std::string writeChild(const Tree& child, bool isItem, std::size_t indent) {
    return std::string(indent, ' ') +
           (isItem ? "-" + writeAfterDash(child, indent)
                   : writeText(child.key) + ":" + writeAfterKey(child, indent)) +
           "\n";
}

std::string writeDocument(const Tree& map) {
    return writeChildren(map, 0);
}

} // namespace fauna
