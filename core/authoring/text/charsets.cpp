#include "text/charsets.h"

#include "base/text.h"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <cassert>

namespace fauna {
namespace {

/// Null if ICU does not know the name. It stops at bytes that do not fit, and substitutes nothing.
icu::LocalUConverterPointer converterFor(const std::string& charset) {
    UErrorCode status = U_ZERO_ERROR;
    icu::LocalUConverterPointer converter(ucnv_open(charset.c_str(), &status));
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    return converter;
}

/// Empty if there is no byte-order mark.
std::string charsetOfMark(std::string_view bytes) {
    UErrorCode status = U_ZERO_ERROR;
    const char* name =
        ucnv_detectUnicodeSignature(bytes.data(), static_cast<std::int32_t>(bytes.size()), nullptr, &status);
    return name != nullptr ? name : "";
}

struct Converted {
    std::string utf8;
    bool isWhole = true; ///< Otherwise the text ends where the first bytes that do not fit begin.
};

Converted toUtf8(std::string_view bytes, UConverter& converter) {
    // No character set gives more than two UTF-16 units for a byte.
    std::u16string units(2 * bytes.size(), u'\0');
    char16_t* end = units.data();
    const char* next = bytes.data();
    UErrorCode status = U_ZERO_ERROR;
    ucnv_toUnicode(&converter, &end, end + units.size(), &next, next + bytes.size(), nullptr, 1, &status);

    Converted converted{.utf8 = {}, .isWhole = U_SUCCESS(status) != 0};
    icu::UnicodeString(units.data(), static_cast<std::int32_t>(end - units.data()))
        .toUTF8String(converted.utf8);
    return converted;
}

} // namespace

bool isKnownCharset(const std::string& name) {
    return !name.empty() && converterFor(name).isValid() != 0;
}

bool needsNamedCharset(std::string_view bytes) {
    return charsetOfMark(bytes).empty() && (!isUtf8(bytes) || bytes.find('\0') != std::string_view::npos);
}

Result<DecodedText> decodeText(std::string_view bytes, std::string_view remedy, const std::string& charset) {
    constexpr std::string_view retype = "retype it";
    const std::string marked = charsetOfMark(bytes);
    const std::string& used = marked.empty() ? charset : marked;
    if (used.empty() || used == "UTF-8")
        return readUtf8Text(bytes, marked.empty() ? remedy : retype);

    const icu::LocalUConverterPointer converter = converterFor(used);
    if (converter.isNull() != 0)
        return failure("there is no encoding " + inQuotes(used) + "; name one such as windows-1252");
    const Converted converted = toUtf8(bytes, *converter);
    if (!converted.isWhole) {
        const TextPosition at = LineIndex(converted.utf8).at(converted.utf8.size());
        return failure("this line is not " + used + " text; " + std::string(marked.empty() ? remedy : retype),
                       {}, at.line, at.column);
    }
    Result<DecodedText> decoded = readUtf8Text(converted.utf8, remedy);
    if (decoded)
        decoded->encoding.charset = used;
    return decoded;
}

std::string encodeText(std::string_view text, const Encoding& encoding) {
    const std::string utf8 =
        std::string(encoding.byteOrderMark ? utf8ByteOrderMark : "") + replaced(text, "\n", encoding.newline);
    constexpr std::size_t maxBytesPerCharacter = 4;
    std::string bytes(maxBytesPerCharacter * utf8.size(), '\0');
    UErrorCode status = U_ZERO_ERROR;
    bytes.resize(ucnv_convert(encoding.charset.c_str(), "UTF-8", bytes.data(),
                              static_cast<std::int32_t>(bytes.size()), utf8.data(),
                              static_cast<std::int32_t>(utf8.size()), &status));
    assert(U_SUCCESS(status));
    return bytes;
}

} // namespace fauna
