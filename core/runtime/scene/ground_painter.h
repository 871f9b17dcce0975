#pragma once

#include "raster/grid.h"
#include "world/terrain/terrain.h"

namespace fauna {

/// What the land shows at one pixel.
struct GroundPixel {
    Ink ink = Ink::Ground;
    std::int16_t height = 0; ///< Of the surface seen. It hides sprites that stand lower and behind.
    std::uint8_t ripple = 0; ///< For open water that glints: when, from 1 to 255.
};

/// Paints the land for a box of the screen, whose origin shows the ground's origin.
[[nodiscard]] Grid<GroundPixel> paintGround(const Terrain& terrain, const PalettePlan& palette, Box box);

} // namespace fauna
