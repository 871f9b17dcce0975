#include "base/encoding.h"

#include "base/text.h"

#include <algorithm>

namespace fauna {
namespace {

constexpr std::string_view utf8Mark = "\xef\xbb\xbf";

/// What Windows-1252 puts at 0x80 to 0x9f; it agrees with Unicode elsewhere.
constexpr std::u32string_view windowsExtras = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
static_assert(windowsExtras.size() == 32);

char32_t byteAt(std::string_view bytes, std::size_t index) {
    return static_cast<unsigned char>(bytes[index]);
}

bool isSurrogate(char32_t code) {
    return code >= 0xd800 && code < 0xe000;
}

struct Character {
    char32_t code = 0;
    std::size_t size = 0; ///< In bytes; 0 if they are not UTF-8.
};

Character firstCharacter(std::string_view bytes) {
    const char32_t lead = byteAt(bytes, 0);
    if (lead < 0x80)
        return {lead, 1};
    const std::size_t size = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    if (lead < 0xc2 || lead > 0xf4 || bytes.size() < size)
        return {};
    char32_t code = lead & 0x7fU >> size;
    for (std::size_t i = 1; i < size; ++i) {
        if (!continuesCharacter(bytes[i]))
            return {};
        code = code << 6 | (byteAt(bytes, i) & 0x3f);
    }
    const bool overlong = (size == 3 && code < 0x800) || (size == 4 && code < 0x10000);
    return overlong || isSurrogate(code) || code > 0x10ffff ? Character{} : Character{code, size};
}

void appendUtf8(std::string& text, char32_t code) {
    const int following = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    const char32_t lead = following == 0 ? 0 : 0xff80U >> following;
    text += static_cast<char>(lead | code >> 6 * following);
    for (int i = following - 1; i >= 0; --i)
        text += static_cast<char>(0x80 | (code >> 6 * i & 0x3f));
}

std::size_t firstInvalidByte(std::string_view bytes) {
    for (std::size_t i = 0; i < bytes.size();) {
        const std::size_t size = firstCharacter(bytes.substr(i)).size;
        if (size == 0)
            return i;
        i += size;
    }
    return std::string_view::npos;
}

std::optional<std::string> fromUtf16(std::string_view bytes, bool bigEndian) {
    const auto unitAt = [&](std::size_t i) {
        return bigEndian ? byteAt(bytes, i) << 8 | byteAt(bytes, i + 1)
                         : byteAt(bytes, i + 1) << 8 | byteAt(bytes, i);
    };
    if (bytes.size() % 2 != 0)
        return std::nullopt;
    std::string text;
    for (std::size_t i = 0; i < bytes.size(); i += 2) {
        char32_t code = unitAt(i);
        if (isSurrogate(code)) {
            i += 2;
            if (code >= 0xdc00 || i == bytes.size() || (unitAt(i) & 0xfc00) != 0xdc00)
                return std::nullopt;
            code = 0x10000 + ((code & 0x3ff) << 10 | (unitAt(i) & 0x3ff));
        }
        appendUtf8(text, code);
    }
    return text;
}

std::string fromWindows1252(std::string_view bytes) {
    std::string text;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        const char32_t code = byteAt(bytes, i);
        appendUtf8(text, code >= 0x80 && code < 0xa0 ? windowsExtras[code - 0x80] : code);
    }
    return text;
}

std::u32string codePoints(std::string_view text) {
    std::u32string codes;
    while (!text.empty()) {
        const Character next = firstCharacter(text);
        codes += next.size > 0 ? next.code : byteAt(text, 0);
        text.remove_prefix(std::max<std::size_t>(next.size, 1));
    }
    return codes;
}

std::string toUtf16(std::string_view text, bool bigEndian) {
    std::string bytes;
    const auto put = [&](char32_t unit) {
        bytes += static_cast<char>(bigEndian ? unit >> 8 : unit);
        bytes += static_cast<char>(bigEndian ? unit : unit >> 8);
    };
    for (const char32_t code : codePoints(text)) {
        if (code >= 0x10000)
            put(0xd800 + ((code - 0x10000) >> 10));
        put(code >= 0x10000 ? 0xdc00 + (code & 0x3ff) : code);
    }
    return bytes;
}

std::optional<std::string> toWindows1252(std::string_view text) {
    std::string bytes;
    for (const char32_t code : codePoints(text)) {
        const std::size_t extra = windowsExtras.find(code);
        if (extra == std::u32string_view::npos && (code > 0xff || (code >= 0x80 && code < 0xa0)))
            return std::nullopt;
        bytes += static_cast<char>(extra == std::u32string_view::npos ? code : 0x80 + extra);
    }
    return bytes;
}

/// Text files start with ASCII, so a zero in the first two bytes gives UTF-16 away even with no mark.
Charset guessCharset(std::string_view bytes) {
    if (bytes.starts_with("\xff\xfe") || (bytes.size() > 1 && bytes[0] != 0 && bytes[1] == 0))
        return Charset::Utf16LittleEndian;
    if (bytes.starts_with("\xfe\xff") || (bytes.size() > 1 && bytes[0] == 0 && bytes[1] != 0))
        return Charset::Utf16BigEndian;
    return firstInvalidByte(bytes) == std::string_view::npos ? Charset::Utf8 : Charset::Windows1252;
}

std::string_view newlineOf(std::string_view text) {
    const auto feeds = std::count(text.begin(), text.end(), '\n');
    const auto returns = std::count(text.begin(), text.end(), '\r');
    if (returns > 0 && feeds == 0)
        return "\r";
    return returns > 0 && returns == feeds ? "\r\n" : "\n";
}

} // namespace

Result<DecodedText> decodeText(std::string_view bytes) {
    DecodedText decoded{.text = {}, .encoding = {.charset = guessCharset(bytes)}};
    Diagnostics problems;
    if (decoded.encoding.charset == Charset::Utf8) {
        decoded.text = bytes;
    } else if (decoded.encoding.charset == Charset::Windows1252) {
        const TextPosition at = LineIndex(bytes).at(firstInvalidByte(bytes));
        if (bytes.starts_with(utf8Mark))
            return failure("this line is not valid UTF-8; retype its accented letters", {}, at.line,
                           at.column);
        problems.push_back({.severity = Severity::Warning,
                            .message = "the file is not UTF-8, so it was read as Windows-1252 (Latin-1); "
                                       "save it as UTF-8 if accented letters look wrong",
                            .line = at.line,
                            .column = at.column});
        decoded.text = fromWindows1252(bytes);
    } else if (auto text = fromUtf16(bytes, decoded.encoding.charset == Charset::Utf16BigEndian)) {
        decoded.text = std::move(*text);
    } else {
        return failure("the file is binary, or damaged UTF-16; save it as UTF-8 text");
    }

    decoded.encoding.byteOrderMark = decoded.text.starts_with(utf8Mark);
    decoded.text.erase(0, decoded.encoding.byteOrderMark ? utf8Mark.size() : 0);
    decoded.encoding.newline = newlineOf(decoded.text);
    if (decoded.encoding.newline != "\n")
        decoded.text = replaced(decoded.text, decoded.encoding.newline, "\n");

    const auto control = std::find_if(decoded.text.begin(), decoded.text.end(),
                                      [](char c) { return isAscii(c) && c < ' ' && !isSpace(c); });
    if (control != decoded.text.end()) {
        const TextPosition at =
            LineIndex(decoded.text).at(static_cast<std::size_t>(control - decoded.text.begin()));
        return failure(
            "there is binary data or a control character here; remove it, or save the file as UTF-8 text", {},
            at.line, at.column);
    }
    return {std::move(decoded), std::move(problems)};
}

std::string encodeText(std::string_view text, const Encoding& encoding) {
    std::string whole(encoding.byteOrderMark ? utf8Mark : "");
    whole += replaced(text, "\n", encoding.newline);
    if (encoding.charset == Charset::Utf8)
        return whole;
    if (encoding.charset == Charset::Windows1252)
        return toWindows1252(whole).value_or(whole);
    return toUtf16(whole, encoding.charset == Charset::Utf16BigEndian);
}

std::string repairUtf8(std::string_view bytes) {
    if (firstInvalidByte(bytes) == std::string_view::npos)
        return std::string(bytes);
    std::string text;
    for (const char32_t code : codePoints(bytes))
        appendUtf8(text, code);
    return text;
}

} // namespace fauna
