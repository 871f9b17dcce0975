#pragma once

#include "base/diagnostic.h"
#include "raster/grid.h"

#include <string_view>

namespace fauna {

/// A picture in full colour. Each pixel is 0xAARRGGBB, and its colour is not multiplied by its alpha.
using ArgbPicture = Grid<std::uint32_t>;

[[nodiscard]] constexpr std::uint8_t alphaOf(std::uint32_t argb) {
    return static_cast<std::uint8_t>(argb >> 24);
}

[[nodiscard]] bool isPng(std::string_view bytes);

/// Reads a PNG of up to 4096 x 4096 pixels, or as many in another shape. The error for a larger one ends with
/// `remedyIfLarge`.
[[nodiscard]] Result<ArgbPicture> decodePng(std::string_view bytes, std::string_view remedyIfLarge);

} // namespace fauna
