#include "load/yaml_errors.h"

#include "base/text.h"
#include "load/yaml_extents.h"

namespace fauna {
namespace {

/// Reads the text roughly, line by line, for the slips that people make most.
class SlipFinder {
public:
    explicit SlipFinder(std::string_view text) : m_text(text) {}

    /// The first slip that starts on or before the line that holds `limit`.
    std::optional<SyntaxError> find(std::size_t limit) {
        for (std::size_t at = 0; at <= limit && at < m_text.size(); at = lineEnd(m_text, at) + 1)
            if (auto slip = readLine(at))
                return slip;
        return std::nullopt;
    }

    [[nodiscard]] std::optional<std::size_t> unclosedBracket() const {
        return m_open.empty() ? std::nullopt : std::optional(m_open.back());
    }

private:
    /// The colon of a line such as `mass_kg:70`.
    [[nodiscard]] std::optional<std::size_t> tightColon(std::size_t content, std::size_t end) const {
        const std::size_t key = m_text.substr(content).starts_with("- ") ? content + 2 : content;
        std::size_t at = key;
        while (at < end && (isLetter(m_text[at]) || isDigit(m_text[at]) || m_text[at] == '_'))
            ++at;
        const bool isTight = at > key && at + 1 < end && m_text[at] == ':' && !isSpace(m_text[at + 1]) &&
                             m_text[at + 1] != '/';
        return isTight ? std::optional(at) : std::nullopt;
    }

    std::optional<SyntaxError> readLine(std::size_t at) {
        const std::size_t end = lineEnd(m_text, at);
        const std::size_t content = std::min(m_text.find_first_not_of(" \t\r", at), end);
        if (content < end && m_text[content] != '#' && m_open.empty())
            if (auto tab = tabBefore(m_text, content))
                return tab;
        if (const std::size_t space = m_text.substr(at, end - at).find(":\u00a0");
            space != std::string_view::npos)
            return SyntaxError{at + space + 1, "this is a no-break space, as web pages have; retype it"};
        if (const std::optional<std::size_t> colon = m_open.empty() ? tightColon(content, end) : std::nullopt)
            return SyntaxError{*colon, "this key runs into its value; put a space after the colon"};
        char previous = ':';
        for (at = content; at < end; ++at) {
            const char c = m_text[at];
            const bool startsValue = std::string_view(":-,[{").find(previous) != std::string_view::npos;
            if (c == '#' && at > content && !m_open.empty() && isBareColour(m_text, at))
                return SyntaxError{at, "YAML reads # as a comment; put the colour in quotes: \"" +
                                           std::string(m_text.substr(at, 7)) + "\""};
            if (c == '#' && (at == content || isSpace(m_text[at - 1])))
                break;
            if (c == '?' && !m_open.empty() && !startsValue)
                return SyntaxError{
                    at, "a question mark cannot stand bare inside brackets; put this text in quotes"};
            if ((c == '"' || c == '\'') && startsValue) {
                const std::size_t close = scalarExtent(m_text.substr(0, end + 1), at, {}).end;
                if (close > end || close == at + 1 || m_text[close - 1] != c)
                    return SyntaxError{at, std::string("this quote is never closed; end the text with ") + c};
                at = close - 1;
            } else if ((c == '[' || c == '{') && startsValue) {
                m_open.push_back(at);
            } else if ((c == ']' || c == '}') && !m_open.empty()) {
                m_open.pop_back();
            }
            previous = isSpace(c) ? previous : c;
        }
        return std::nullopt;
    }

    std::string_view m_text;
    std::vector<std::size_t> m_open;
};

} // namespace

std::optional<SyntaxError> screenYaml(std::string_view text) {
    // Brackets in comments and text count too, so this bound is loose. The reader holds the real one.
    constexpr int hopelessDepth = 2000;
    int depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '<' && (at == 0 || text[at - 1] == '\n') && text.substr(at).starts_with("<<<<<<<"))
            return SyntaxError{at,
                               "a merge conflict starts here; keep one version and delete the marker lines"};
        if (c == '`' && at == 0 && text.starts_with("```"))
            return SyntaxError{at, "this is a Markdown code fence; delete it and the one that closes it"};
        if (c == '[' || c == '{')
            ++depth;
        else if ((c == ']' || c == '}') && depth > 0)
            --depth;
        if (depth > hopelessDepth)
            return tooDeep(at);
    }
    return std::nullopt;
}

SyntaxError explainFailure(std::string_view text, std::size_t offset, std::string_view reported) {
    SlipFinder finder(text);
    if (auto slip = finder.find(offset))
        return *slip;
    if (const auto bracket = finder.unclosedBracket())
        return {*bracket, std::string("this ") + text[*bracket] + " is never closed; add the matching " +
                              (text[*bracket] == '[' ? "]" : "}")};
    if (reported.find("anchor") != std::string_view::npos)
        return {offset,
                "this alias has no anchor above it; define the anchor first, or put the text in quotes"};
    if (reported.find("escape") != std::string_view::npos)
        return {offset, "a backslash in double quotes starts an escape; write \\\\ or use single quotes"};
    return {offset, "this is not valid YAML (" + std::string(reported) +
                        "); line it up with its neighbours, and put quotes round text that holds ': '"};
}

std::optional<SyntaxError> tabBefore(std::string_view text, std::size_t offset) {
    std::size_t start = offset;
    while (start > 0 && (text[start - 1] == ' ' || text[start - 1] == '\t'))
        --start;
    const std::size_t tab = text.substr(start, offset - start).find('\t');
    if (tab == std::string_view::npos || (start > 0 && text[start - 1] != '\n'))
        return std::nullopt;
    return SyntaxError{start + tab, "this line is indented with a tab; YAML needs spaces"};
}

SyntaxError tooDeep(std::size_t offset) {
    return {offset, "values are nested more than " + std::to_string(maxNesting) + " deep; flatten them"};
}

} // namespace fauna
