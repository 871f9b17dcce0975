#pragma once

#include "base/vector.h"

// Boxes of ground round the focus that the simulation is told to treat specially. A host derives them from
// its view, but the simulation never learns that. All are in ground pixels from the focus.
namespace fauna {

/// Spawned herds neither appear nor leave here. By default it is empty.
struct NoSpawnArea {
    Vec2 from, to;             ///< Its north-west and south-east corners.
    double southPerHeight = 0; ///< How far its south edge moves out for each pixel of an animal's z.

    [[nodiscard]] bool contains(Vec2 offset, double z) const {
        return offset.x > from.x && offset.x < to.x && offset.y > from.y &&
               offset.y - southPerHeight * z < to.y;
    }
};

/// Where a director wants animals to be. Summoned herds head for it, and the first herds start in it.
struct GatheringArea {
    Vec2 reach;                ///< Half its width and depth.
    double shareOfCap = 0;     ///< How much of each category's cap it should hold, from 0 to 1.
    double southPerHeight = 0; ///< How far south it lies for each pixel of a flier's altitude.
};

struct AreaRules {
    NoSpawnArea noSpawning = {};
    /// Gaps from north to south count for this share of their length when herds move and birds land. Below 1,
    /// walks lean east and west.
    double depthWeight = 1;
    /// A walker likes this many ground pixels clear to its north for each pixel of its height, so that it
    /// hides no other from a viewer in the south.
    double southPerHeight = 0;
};

} // namespace fauna
