#include "load/yaml_extents.h"

#include "base/colour.h"
#include "base/text.h"

#include <algorithm>

namespace fauna {
namespace {

char charAt(std::string_view text, std::size_t at) {
    return at < text.size() ? text[at] : '\n';
}

std::size_t wordEnd(std::string_view text, std::size_t at) {
    return std::min(text.find_first_of(" \t\r\n,]}", at), text.size());
}

Origin extent(std::size_t begin, std::size_t end, Style style) {
    return {
        .begin = static_cast<std::uint32_t>(begin), .end = static_cast<std::uint32_t>(end), .style = style};
}

std::size_t quotedEnd(std::string_view text, std::size_t begin) {
    const char quote = text[begin];
    for (std::size_t at = begin + 1; at < text.size(); ++at) {
        const bool escaped =
            quote == '"' ? text[at] == '\\' : text[at] == quote && charAt(text, at + 1) == quote;
        if (escaped)
            ++at;
        else if (text[at] == quote)
            return at + 1;
    }
    return text.size();
}

/// Folding changes only white space, so the text ends once it has given as many other bytes as the value has.
std::size_t unquotedEnd(std::string_view text, std::size_t at, std::string_view value) {
    auto remaining = std::count_if(value.begin(), value.end(), [](char c) { return !isSpace(c); });
    for (; remaining > 0 && at < text.size(); ++at)
        remaining -= isSpace(text[at]) ? 0 : 1;
    return at;
}

} // namespace

std::size_t skipBlanks(std::string_view text, std::size_t at) {
    while (at < text.size() && (isSpace(text[at]) || text[at] == '#'))
        at = text[at] == '#' ? lineEnd(text, at) : at + 1;
    return std::min(at, text.size());
}

std::size_t skipProperties(std::string_view text, std::size_t at) {
    while (charAt(text, at) == '&' || charAt(text, at) == '!')
        at = skipBlanks(text, wordEnd(text, at));
    return std::min(at, text.size());
}

Origin scalarExtent(std::string_view text, std::size_t mark, std::string_view value) {
    const std::size_t begin = skipProperties(text, mark);
    const char first = charAt(text, begin);
    if (first == '"' || first == '\'')
        return extent(begin, quotedEnd(text, begin),
                      first == '"' ? Style::DoubleQuoted : Style::SingleQuoted);
    if (first == '|' || first == '>')
        return extent(begin, unquotedEnd(text, lineEnd(text, begin), value), Style::BlockText);
    return extent(begin, unquotedEnd(text, begin, value), Style::Plain);
}

std::optional<Origin> nullExtent(std::string_view text, std::size_t mark, bool isKey) {
    const std::size_t begin = skipProperties(text, mark);
    std::string_view word = text.substr(begin, wordEnd(text, begin) - begin);
    if (isKey && word.ends_with(':'))
        word.remove_suffix(1);
    if (word != "~" && lowered(word) != "null")
        return std::nullopt;
    return extent(begin, begin + word.size(), Style::Plain);
}

Origin aliasExtent(std::string_view text, std::size_t mark) {
    return extent(mark, wordEnd(text, mark), Style::Alias);
}

std::size_t flowEnd(std::string_view text, std::size_t at) {
    at = skipBlanks(text, at);
    while (at < text.size() && text[at] != ']' && text[at] != '}')
        at = skipBlanks(text, at + 1);
    return std::min(at + 1, text.size());
}

std::size_t lineStart(std::string_view text, std::size_t at) {
    return at == 0 ? 0 : text.rfind('\n', at - 1) + 1;
}

std::size_t lineEnd(std::string_view text, std::size_t at) {
    return std::min(text.find('\n', at), text.size());
}

bool isBareColour(std::string_view text, std::size_t at) {
    return charAt(text, at) == '#' && parseColour(text.substr(at, 7)) && wordEnd(text, at) == at + 7;
}

} // namespace fauna
