#pragma once

#include "raster/image.h"
#include "world/terrain/terrain.h"

// How level land looks: one flat ink with sparse marks, so that animals stand out.
namespace fauna {

/// The point of the ground plane under a pixel, if the land lay at height 0.
[[nodiscard]] constexpr Vec2 groundUnder(Pixel at) {
    return {at.x + 0.5, 2 * (at.y + 0.5)};
}

/// The ink of dry land at `level`, with its trails, tufts and flowers. `at` is as for `groundUnder`.
[[nodiscard]] Ink coverInk(const Terrain& terrain, const PalettePlan& palette, Pixel at, int level);

/// A level patch of one kind of ground.
[[nodiscard]] Image groundSample(TerrainKind kind, const PalettePlan& palette, Box box);

} // namespace fauna
