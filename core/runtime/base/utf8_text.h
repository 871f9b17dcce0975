#pragma once

#include "base/diagnostic.h"

#include <string>
#include <string_view>

namespace fauna {

/// How a file was saved, so that an edit can be written back the same way.
struct Encoding {
    std::string charset = "UTF-8";
    bool byteOrderMark = false;
    std::string_view newline = "\n";
};

struct DecodedText {
    std::string text; ///< Valid UTF-8. Lines end in LF, unless the file mixes LF and CRLF.
    Encoding encoding;
};

inline constexpr std::string_view utf8ByteOrderMark = "\xef\xbb\xbf";

/// How many bytes at the start of `bytes` are valid UTF-8.
[[nodiscard]] std::size_t validUtf8Length(std::string_view bytes);

[[nodiscard]] inline bool isUtf8(std::string_view bytes) {
    return validUtf8Length(bytes) == bytes.size();
}

/// Reads a text file that is UTF-8, with or without a byte-order mark. Other bytes give an error at their
/// line, which ends with `remedy`. Control characters are refused too.
[[nodiscard]] Result<DecodedText> readUtf8Text(std::string_view bytes, std::string_view remedy);

} // namespace fauna
