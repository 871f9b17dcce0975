#include "save/yaml_writer.h"

#include "base/number.h"
#include "base/text.h"

#include <algorithm>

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

std::string doubleQuoted(std::string_view text) {
    std::string quoted = "\"";
    for (const char c : text) {
        if (c == '"' || c == '\\')
            quoted += {'\\', c};
        else if (c == '\n')
            quoted += "\\n";
        else if (isAscii(c) && (c < ' ' || c == '\x7f'))
            quoted += {'\\', 'x', "01234567"[c >> 4], "0123456789abcdef"[c & 15]};
        else
            quoted += c;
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

std::optional<std::string> onOneLine(const Tree& value, std::size_t column) {
    if (holdsListOfMaps(value))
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
    const bool isTame = std::all_of(text.begin(), text.end(),
                                    [](char c) { return !isAscii(c) || (c >= ' ' && c != '\x7f'); });
    if (preferred == Style::SingleQuoted && isTame)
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
