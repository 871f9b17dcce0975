#pragma once

#include "base/diagnostic.h"

#include <string>
#include <string_view>

namespace fauna {

enum class Charset { Utf8, Utf16LittleEndian, Utf16BigEndian, Windows1252 };

/// How a file was saved, so that an edit can be written back the same way.
struct Encoding {
    Charset charset = Charset::Utf8;
    bool byteOrderMark = false;
    std::string_view newline = "\n";
};

struct DecodedText {
    std::string text; ///< Valid UTF-8. Lines end in LF, unless the file mixes LF and CRLF.
    Encoding encoding;
};

/// Reads UTF-8, UTF-16 or, with a warning, Windows-1252 (which covers Latin-1). Refuses binary data.
[[nodiscard]] Result<DecodedText> decodeText(std::string_view bytes);

/// The inverse of `decodeText`. Uses UTF-8 if Windows-1252 cannot hold the text.
[[nodiscard]] std::string encodeText(std::string_view text, const Encoding& encoding);

/// Keeps valid UTF-8 sequences and reads every other byte as Latin-1.
[[nodiscard]] std::string repairUtf8(std::string_view bytes);

} // namespace fauna
