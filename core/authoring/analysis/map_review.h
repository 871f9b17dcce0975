#pragma once

#include "catalog/catalog.h"
#include "map/tile_layout.h"

namespace fauna {

/// A row of a spawn table that can never spawn on a map.
struct RowWithoutGround {
    std::string biome, species;
};

/// What would surprise a designer about the animals on a map.
struct MapReview {
    /// For each tile, row by row: it is open ground from which no walker can reach water, even by leaping.
    std::vector<bool> isCutOff;
    int cutOffAreas = 0;
    TileCoord largestCutOff; ///< A tile of the largest of them.
    bool hasWater = false;   ///< If it has none, nothing counts as cut off.
    std::vector<RowWithoutGround> rowsWithoutGround;
};

/// Its cost grows in step with the map's area.
[[nodiscard]] MapReview reviewMap(const Catalog& catalog, const MapPlan& map);

} // namespace fauna
