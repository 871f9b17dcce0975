#pragma once

#include "raster/grid.h"

namespace fauna {

/// Each pixel is an ink, or clear. A frame may hold the inks of several palettes, and all are below `clear`.
using Image = Grid<std::uint8_t>;
inline constexpr std::uint8_t clear = 128;

/// Copies what is not clear in `source`, moved by `offset`, and clips it to `target`.
void blit(Image& target, const Image& source, Pixel offset = {});

/// The smallest image that holds what is not clear in one part of `image`.
[[nodiscard]] Image trimmed(const Image& image, Box within);

/// Flipped about the column x = 0.
template <class T> [[nodiscard]] Grid<T> mirrored(const Grid<T>& grid) {
    const Box& box = grid.box();
    Grid<T> result({1 - box.right, box.top, 1 - box.left, box.bottom});
    forEachPixel(box, [&](Pixel at) { result[{-at.x, at.y}] = grid[at]; });
    return result;
}

/// Each pixel as a square of `zoom` pixels, starting at the origin.
[[nodiscard]] Image enlarged(const Image& image, int zoom);

/// Draws `ink` on the clear pixels that share an edge with inked ones. The image needs a clear border.
void drawOutline(Image& image, std::uint8_t ink);

} // namespace fauna
