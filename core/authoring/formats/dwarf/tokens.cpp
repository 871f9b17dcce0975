#include "formats/dwarf/tokens.h"

#include "text/charsets.h"

#include <algorithm>

namespace fauna::dwarf {
namespace {

/// The next bracket after `open`, passing over a quoted one as in [CREATURE_TILE:'['].
std::size_t nextBracket(std::string_view text, std::size_t open) {
    std::size_t at = text.find_first_of("[]", open + 1);
    while (at != std::string_view::npos && at >= open + 2 && text.substr(at - 2, 2) == ":'" &&
           text.substr(at + 1).starts_with('\''))
        at = text.find_first_of("[]", at + 1);
    return at;
}

/// Comments may hold brackets too, but not before a name in capitals.
bool opensWithName(std::string_view inside) {
    const std::string_view name = trimmed(inside.substr(0, inside.find_first_of(":\n")));
    return name.size() > 1 && std::all_of(name.begin(), name.end(), [](char c) {
               return (c >= 'A' && c <= 'Z') || isDigit(c) || c == '_';
           });
}

std::string withTrimmedFields(std::string_view inside) {
    Names fields = split(replaced(inside, "\u00a0", " "), ':');
    for (std::string& field : fields)
        field = std::string(trimmed(field));
    return joined(fields, ":");
}

/// Moves `position` past `text`. Counting on from the last token keeps a file of one long line cheap.
void advance(TextPosition& position, std::string_view text) {
    for (const char c : text)
        if (c == '\n')
            position = {position.line + 1, 1};
        else if (!continuesCharacter(c))
            ++position.column;
}

} // namespace

std::string_view Token::name() const {
    return std::string_view(text).substr(0, text.find(':'));
}

std::string_view Token::rest() const {
    return std::string_view(text).substr(std::min(name().size() + 1, text.size()));
}

Names Token::arguments() const {
    return rest().empty() ? Names() : split(rest(), ':');
}

bool Token::matches(std::string_view fields) const {
    return text.starts_with(fields) && (text.size() == fields.size() || text[fields.size()] == ':');
}

Diagnostic problemAt(const Token& token, std::string message, Severity severity) {
    const TextPosition at = token.position.value_or(TextPosition());
    return {.severity = severity, .message = std::move(message), .line = at.line, .column = at.column};
}

Diagnostics faultOf(const Token& token) {
    if (token.fault == Token::Fault::Unclosed)
        return {problemAt(
            token, "this token has no closing ']'; add it, or delete the '[' to switch the token off")};
    if (token.fault == Token::Fault::TooLong)
        return {problemAt(token, "a token may be up to " + std::to_string(maxTokenBytes) +
                                     " bytes long; shorten this one")};
    return {};
}

Result<Tokens> readTokens(std::string_view bytes, const std::string& encoding) {
    constexpr std::size_t maxBytes = 8'000'000;
    if (bytes.size() > maxBytes)
        return failure("a file of raws may be up to 8 MB; split it");
    // The game writes CP437. Editors write UTF-8, for which CP437's accented letters never pass.
    Result<DecodedText> decoded = decodeText(bytes, "name its encoding with --encoding",
                                             encoding.empty() && !isUtf8(bytes) ? "IBM437" : encoding);
    if (!decoded)
        return Failure{std::move(decoded.problems)};

    const std::string_view text = decoded->text;
    Tokens tokens;
    TextPosition position;
    for (std::size_t last = 0, open = text.find('['); open != std::string_view::npos;) {
        advance(position, text.substr(last, open - last));
        const std::size_t end = std::min(nextBracket(text, open), text.size());
        const std::string_view inside = text.substr(open + 1, end - open - 1);
        // A faulty token keeps its opening, since it may start a creature.
        const std::string_view opening = inside.substr(0, std::min(inside.find('\n'), maxTokenBytes));
        if (!text.substr(end).starts_with(']')) {
            if (opensWithName(inside))
                tokens.push_back({withTrimmedFields(opening), position, Token::Fault::Unclosed});
        } else if (inside.size() > maxTokenBytes) {
            tokens.push_back({withTrimmedFields(opening), position, Token::Fault::TooLong});
        } else if (!inside.empty()) {
            tokens.push_back({withTrimmedFields(inside), position});
        }
        last = open;
        open = text.find('[', end);
    }
    return {std::move(tokens)};
}

} // namespace fauna::dwarf
