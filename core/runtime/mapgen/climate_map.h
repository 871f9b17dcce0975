#pragma once

#include "base/random.h"
#include "catalog/catalog.h"
#include "map/tile_layout.h"

namespace fauna {

/// Which of several biomes lies where. Temperature and rainfall wander over the range that the biomes span,
/// and each tile takes the biome whose climate is nearest. The first biome lies round the origin.
class ClimateMap {
public:
    ClimateMap(const std::vector<const BiomePlan*>& biomes, Seed seed);
    [[nodiscard]] int biomeAt(TileCoord tile) const;

private:
    Seed m_seed;
    std::vector<Vec2> m_climates; ///< Scaled to run from -1 to 1.
};

} // namespace fauna
