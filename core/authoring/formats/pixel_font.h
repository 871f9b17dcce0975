#pragma once

#include "raster/image.h"

#include <string_view>

namespace fauna {

inline constexpr int letterWidth = 4, letterHeight = 5;

/// Writes digits and Latin letters from a top left corner. Anything else leaves a gap.
void drawText(Image& image, Pixel corner, std::string_view text, std::uint8_t ink);

} // namespace fauna
