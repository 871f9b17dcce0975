#pragma once

#include "raster/grid.h"
#include "render/ground_context.h"

namespace fauna {

/// What the land shows at one pixel.
struct GroundPixel {
    Ink ink = Ink::Ground;
    std::int16_t height = 0; ///< The z of the surface seen. It hides sprites that stand lower and behind.
    std::uint8_t ripple = 0; ///< For a pixel that glints, its phase from 1 to 255; otherwise 0.
    Ink glint = Ink::White;  ///< Its ink while it glints.
};

/// Paints the land, with its cliffs, shores and fences, for a box of the screen. All beyond a map is dark.
[[nodiscard]] Grid<GroundPixel> paintGround(const GroundContext& ground, Box box);

} // namespace fauna
