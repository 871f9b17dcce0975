#pragma once

#include "catalog/catalog.h"
#include "map/tile_map.h"

namespace fauna {

/// Endless land of the given biomes, with the first round the origin and the rest placed by climate. The
/// same biomes and seed always give the same tiles. The map keeps no pointer to the biomes.
[[nodiscard]] TileMap generateMap(const Catalog& catalog, const std::vector<const BiomePlan*>& biomes,
                                  Seed seed);

} // namespace fauna
