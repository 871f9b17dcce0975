#pragma once

#include "catalog/palette_plan.h"
#include "map/tile_map.h"
#include "render/projection.h"

namespace fauna {

/// All that decides how the land looks. It refers to its map, palettes and terrains, and so must not outlive
/// them.
struct GroundContext {
    const TileMap& map;
    std::span<const PalettePlan> palettes; ///< By biome.
    const TerrainTable& terrains;
    Projection projection;
    Seed seed = 0; ///< For tufts, cracks and ripples.

    /// Each biome's land has its own palette's inks, wherever the focus is.
    [[nodiscard]] Ramp rampOf(const Tile& tile) const {
        return palettes[tile.biome].terrainRamps[indexOf(tile.terrain)];
    }
    [[nodiscard]] Ink inkOf(const Tile& tile) const { return rampOf(tile).base; }
    [[nodiscard]] const Terrain& terrainOf(const Tile& tile) const { return terrains[tile.terrain]; }
    /// The tile under a pixel of the screen, if the land lies at height 0.
    [[nodiscard]] Tile tileUnder(Pixel at) const { return map.at(projection.groundUnder(at)); }
};

} // namespace fauna
