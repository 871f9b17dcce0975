#pragma once

#include "ecology/census.h"
#include "world/terrain/terrain.h"

namespace fauna {

/// The focus stays within this many chunks of the origin on both axes, and chunks are loaded no further from
/// it than `widestReach`.
inline constexpr int farthestChunk = 2'500'000, widestReach = 8;

[[nodiscard]] constexpr RegionKey regionKeyOf(Chunk chunk) {
    return {regionOf(chunk).x / regionSpan, regionOf(chunk).y / regionSpan};
}

/// Where and when a world is: all that its animals answer to, and none of them.
struct Stage {
    CatalogPtr catalog;
    std::vector<const BiomePlan*> biomes;
    Terrain terrain;
    Moment moment = {};
    std::vector<Census> censuses = {}; ///< By biome.
    Place focus = {};
    std::optional<Place> player = {}; ///< Usually the focus.
    std::int64_t playerMoved = -1000; ///< The tick at which it last did.
    int reach = regionReach;          ///< Chunks are loaded this far from the focus's.
    std::int64_t tick = 0;

    [[nodiscard]] bool isLoaded(Chunk chunk) const { return distanceBetween(chunk, focus.chunk) <= reach; }

    /// Animals further from the focus than this sleep. Groups are topped up between it and sight.
    [[nodiscard]] Vec2 wakingReach() const { return chunkSize * (reach + 0.2); }

    /// From the focus, the ground on which an animal at height 0 might show in the frame, allowing for its
    /// size.
    static constexpr Vec2 sightFrom{-viewReach.x - 32, -viewReach.y - 24},
        sightTo{viewReach.x + 32, viewReach.y + 96};

    [[nodiscard]] bool isInSight(Place place, double z) const {
        const Vec2 away = place - focus;
        return away.x > sightFrom.x && away.x < sightTo.x && away.y > sightFrom.y &&
               away.y - 2 * z < sightTo.y;
    }
};

} // namespace fauna
