#pragma once

#include "base/utf8_text.h"

// Text in other character sets than UTF-8. ICU does the converting, and knows the names.
namespace fauna {

[[nodiscard]] bool isKnownCharset(const std::string& name);

/// Whether the bytes can be read only once someone names their character set: they are not UTF-8 text, and
/// have no byte-order mark.
[[nodiscard]] bool needsNamedCharset(std::string_view bytes);

/// Reads a text file in the character set that its byte-order mark gives. With no mark it is in `charset`,
/// or in UTF-8 if that is empty. Bytes that do not fit give an error at their line, which ends with `remedy`.
[[nodiscard]] Result<DecodedText> decodeText(std::string_view bytes,
                                             std::string_view remedy = "save the file as UTF-8",
                                             const std::string& charset = {});

/// The inverse of `decodeText`. The character set must be able to hold the text.
[[nodiscard]] std::string encodeText(std::string_view text, const Encoding& encoding);

} // namespace fauna
