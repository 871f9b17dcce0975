#pragma once

#include "ecology/census.h"
#include "map/footing.h"
#include "sim/state/areas.h"
#include "sim/state/ticks.h"

namespace fauna {

/// The focus stays within this many chunks of the origin on both axes.
inline constexpr int maxFocusChunk = 2'500'000;
/// The largest `Environment::reach`. It covers the largest view.
inline constexpr int maxReach = 13;

[[nodiscard]] constexpr RegionKey regionKeyOf(Chunk chunk) {
    return {regionOf(chunk).x / regionSpan, regionOf(chunk).y / regionSpan};
}

/// Everything in a world but its animals: the map, the clock, the population counts and the player.
struct Environment {
    CatalogPtr catalog;
    /// They point into the catalog, or into `biomesOfMap`. `Tile::biome` is an index here.
    std::vector<const BiomePlan*> biomes;
    TileMap map;
    std::string mapId = {}; ///< Empty unless the map is one of the pack's.
    Seed contentSeed = 0;   ///< See `contentSeedOf`.
    AreaRules areas = {};
    std::optional<GatheringArea> gathering = {}; ///< Absent in a world with no director.

    /// For a finite map: copies of its biomes that allow every terrain, since the map may have any.
    std::shared_ptr<const std::vector<BiomePlan>> biomesOfMap = {};

    std::int64_t tick = 0;
    Moment moment = {};
    std::vector<Census> censuses = {}; ///< By biome.

    Place focus = {};                 ///< The middle of the loaded area.
    int reach = regionReach;          ///< Chunks are loaded this far from the chunk of the focus.
    std::optional<Place> player = {}; ///< Whom animals flee, follow or hunt. It is usually at the focus.
    std::int64_t playerMoved = -1000; ///< The tick at which the player last moved.

    /// Takes biomes from the catalog, and tells a finite map what grows in them.
    void setBiomes(std::vector<const BiomePlan*> plans);

    [[nodiscard]] const Terrain& terrainOf(const Tile& tile) const {
        return (*catalog->terrains)[tile.terrain];
    }
    [[nodiscard]] Period period() const { return periodAt(moment.hour); }
    [[nodiscard]] bool isLoaded(Chunk chunk) const { return distanceBetween(chunk, focus.chunk) <= reach; }

    /// A herd with no member this near the focus or the player sleeps: it is not simulated.
    [[nodiscard]] Vec2 wakingReach() const { return chunkSize * (reach + 0.2); }

    [[nodiscard]] bool isInWakingArea(Place place) const {
        return isWithin(place - focus, wakingReach()) ||
               (player && isWithin(place - *player, chunkSize * regionReach));
    }

    [[nodiscard]] bool isInNoSpawnArea(Place place, double z) const {
        return areas.noSpawning.contains(place - focus, z);
    }

    /// A gap or a step with its north-south part scaled by `AreaRules::depthWeight`.
    [[nodiscard]] Vec2 weighted(Vec2 gap) const { return {gap.x, gap.y * areas.depthWeight}; }
};

} // namespace fauna
