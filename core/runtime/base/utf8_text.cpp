#include "base/utf8_text.h"

#include "base/text.h"

#include <utf8/core.h>

#include <algorithm>

namespace fauna {
namespace {

std::string_view newlineOf(std::string_view text) {
    const auto feeds = std::count(text.begin(), text.end(), '\n');
    const auto returns = std::count(text.begin(), text.end(), '\r');
    if (returns > 0 && feeds == 0)
        return "\r";
    return returns > 0 && returns == feeds ? "\r\n" : "\n";
}

Failure failureAt(std::string_view text, std::size_t offset, std::string message) {
    const TextPosition at = LineIndex(text).at(offset);
    return failure(std::move(message), {}, at.line, at.column);
}

} // namespace

std::size_t validUtf8Length(std::string_view bytes) {
    return static_cast<std::size_t>(utf8::find_invalid(bytes.begin(), bytes.end()) - bytes.begin());
}

Result<DecodedText> readUtf8Text(std::string_view bytes, std::string_view remedy) {
    Encoding encoding{.byteOrderMark = bytes.starts_with(utf8ByteOrderMark), .newline = newlineOf(bytes)};
    bytes.remove_prefix(encoding.byteOrderMark ? utf8ByteOrderMark.size() : 0);
    std::string text = replaced(bytes, encoding.newline, "\n");

    // Zero bytes are valid UTF-8, but in a text file they mean UTF-16 or UTF-32.
    const std::size_t foreign = std::min(validUtf8Length(text), text.find('\0'));
    if (foreign < text.size())
        return failureAt(text, foreign, "this line is not UTF-8 text; " + std::string(remedy));

    const auto control =
        std::find_if(text.begin(), text.end(), [](char c) { return isAscii(c) && c < ' ' && !isSpace(c); });
    if (control != text.end())
        return failureAt(text, static_cast<std::size_t>(control - text.begin()),
                         "there is binary data or a control character here; remove it");
    return {DecodedText{std::move(text), std::move(encoding)}};
}

} // namespace fauna
