#include "base/colour.h"

#include <charconv>

namespace fauna {

std::optional<std::uint32_t> parseHex(std::string_view digits) {
    std::uint32_t value = 0;
    const char* end = digits.data() + digits.size();
    const auto read = std::from_chars(digits.data(), end, value, 16);
    if (digits.size() > 8 || read.ec != std::errc{} || read.ptr != end)
        return std::nullopt;
    return value;
}

std::optional<Colour> parseColour(std::string_view text) {
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    const auto rgb = parseHex(text);
    if (text.size() != 6 || !rgb)
        return std::nullopt;
    return Colour{*rgb};
}

std::string formatColour(Colour colour) {
    std::string text = "#";
    for (int shift = 20; shift >= 0; shift -= 4)
        text += "0123456789abcdef"[colour.rgb >> shift & 15];
    return text;
}

} // namespace fauna
