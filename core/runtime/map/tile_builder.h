#pragma once

#include "catalog/catalog.h"
#include "map/tile.h"
#include "map/tile_layout.h"

namespace fauna {

/// The surfaces of a tile and its eight neighbours, row by row. The tile's own is in the middle.
using Surroundings = std::array<Surface, 9>;

/// Gives a tile the corners that make ramps and beaches meet their neighbours with no gap. A tile beside a
/// ramp rises with it at the corners that they share with the cliff.
void slopeTile(Tile& tile, const Surroundings& around, bool hasBeaches);

/// Works out the parts of a tile that follow from the pack: what its terrain allows, and its scenery.
/// Generated land and finite maps share it. It keeps no reference to the catalog.
class TileBuilder {
public:
    TileBuilder(const Catalog& catalog, const std::vector<const BiomePlan*>& biomes, Seed contentSeed);

    /// A level tile with no scenery.
    [[nodiscard]] Tile plainTile(MapCell cell) const;
    /// Gives a tile the cell's scenery or, if it has none and `mayGrow`, whatever its biome grows there.
    void addScenery(Tile& tile, MapCell cell, TileCoord coord, const TileLayout& layout, bool mayGrow) const;

private:
    struct SceneryKit {
        float radius = 0;
        bool blooms = false;
    };

    std::shared_ptr<const TerrainTable> m_terrains;
    Seed m_seed;
    std::vector<SceneryKit> m_kits;             ///< In the order of Catalog::scenery.
    std::vector<std::vector<Scenery>> m_growth; ///< By biome.
};

} // namespace fauna
