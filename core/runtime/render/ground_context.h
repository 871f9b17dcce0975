#pragma once

#include "catalog/palette_plan.h"
#include "map/tile_map.h"
#include "render/projection.h"

namespace fauna {

/// All that decides how the land looks. It refers to its map and palette, and so must not outlive them.
struct GroundContext {
    const TileMap& map;
    const PalettePlan& palette;
    Projection projection;
    Seed seed = 0; ///< For tufts, cracks and ripples.

    /// The tile under a pixel of the screen, if the land lies at height 0.
    [[nodiscard]] Tile tileUnder(Pixel at) const { return map.at(projection.groundUnder(at)); }
};

} // namespace fauna
