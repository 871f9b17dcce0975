#pragma once

#include "play/generated_world.h"

#include <atomic>

namespace fauna {

/// What came into view during a walk.
struct SeenCounts {
    int groups = 0, animals = 0;
};

/// Walks a player through the real world for ten minutes, at 30 px a second along a slow curve.
/// Gives an entry for each row of the table of the setup's first biome.
[[nodiscard]] std::vector<SeenCounts> simulateWalk(const CatalogPtr& catalog, const WorldSetup& setup,
                                                   const std::atomic_bool& cancelled = false);

} // namespace fauna
