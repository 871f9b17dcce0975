#pragma once

#include "catalog/catalog.h"

namespace fauna::tiled {

struct BiomeChoice {
    std::string id = {}; ///< It is empty if the pack has no biome.
    /// Whether the map has land, or water, on none of which any of the biome's walkers or swimmers lives.
    bool leavesLandEmpty = false, leavesWaterEmpty = false;
};

/// The biome that best suits a map. That is the one whose spawn table has animals for most of the map's land
/// and most of its water, and, of those that are close, the one whose own land is most like the map's.
[[nodiscard]] BiomeChoice chooseBiome(const Catalog& catalog, const Map& map);

} // namespace fauna::tiled
