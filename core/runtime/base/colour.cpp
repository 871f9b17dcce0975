#include "base/colour.h"

#include <array>
#include <charconv>

namespace fauna {

Vec3 toLinear(Colour colour) {
    static const std::array<double, 256> linear = [] {
        std::array<double, 256> table{};
        for (std::size_t channel = 0; channel < table.size(); ++channel) {
            const double share = static_cast<double>(channel) / 255;
            table[channel] = share <= 0.04045 ? share / 12.92 : power((share + 0.055) / 1.055, 2.4);
        }
        return table;
    }();
    return {linear[colour.red()], linear[colour.green()], linear[colour.blue()]};
}

Colour fromLinear(Vec3 light) {
    const auto channel = [](double share) {
        const double encoded = share <= 0.0031308 ? share * 12.92 : 1.055 * power(share, 1 / 2.4) - 0.055;
        return static_cast<std::uint32_t>(std::clamp(roundToInt(encoded * 255), 0, 255));
    };
    return {channel(light.x) << 16 | channel(light.y) << 8 | channel(light.z)};
}

Vec3 toOklab(Colour colour) {
    const auto cubeRoot = [](double value) { return value > 0 ? power(value, 1 / 3.0) : 0; };
    constexpr Mat3 toCones{{0.4122214708, 0.2119034982, 0.0883024619},
                           {0.5363325363, 0.6806995451, 0.2817188376},
                           {0.0514459929, 0.1073969566, 0.6299787005}};
    constexpr Mat3 toLab{{0.2104542553, 1.9779984951, 0.0259040371},
                         {0.7936177850, -2.4285922050, 0.7827717662},
                         {-0.0040720468, 0.4505937099, -0.8086757660}};
    const Vec3 cones = toCones * toLinear(colour);
    return toLab * Vec3{cubeRoot(cones.x), cubeRoot(cones.y), cubeRoot(cones.z)};
}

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
