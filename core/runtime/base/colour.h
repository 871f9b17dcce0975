#pragma once

#include "base/vector.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace fauna {

/// An opaque sRGB colour.
struct Colour {
    std::uint32_t rgb = 0; ///< 0xRRGGBB

    [[nodiscard]] constexpr std::uint8_t red() const { return static_cast<std::uint8_t>(rgb >> 16); }
    [[nodiscard]] constexpr std::uint8_t green() const { return static_cast<std::uint8_t>(rgb >> 8); }
    [[nodiscard]] constexpr std::uint8_t blue() const { return static_cast<std::uint8_t>(rgb); }

    /// Brightness from 0 to 1, with the Rec. 601 weights.
    [[nodiscard]] constexpr double luma() const {
        return (0.299 * red() + 0.587 * green() + 0.114 * blue()) / 255;
    }

    bool operator==(const Colour&) const = default;
};

/// Red, green and blue as shares of full light, and back.
[[nodiscard]] Vec3 toLinear(Colour colour);
[[nodiscard]] Colour fromLinear(Vec3 light);

/// Björn Ottosson's Oklab: x is lightness from 0 to 1, and distances are roughly as people see them.
[[nodiscard]] Vec3 toOklab(Colour colour);

/// Reads one to eight hexadecimal digits.
[[nodiscard]] std::optional<std::uint32_t> parseHex(std::string_view digits);

/// Reads `#rrggbb` in either case; the `#` may be left out.
[[nodiscard]] std::optional<Colour> parseColour(std::string_view text);

/// `#rrggbb` in lower case.
[[nodiscard]] std::string formatColour(Colour colour);

} // namespace fauna
