#pragma once

#include "world/terrain/landform.h"

namespace fauna {

struct Tile {
    TerrainKind kind = TerrainKind::Grass;
    int level = lowland;
    double trailDistance = 0;
    int scenery = -1; ///< In BiomePlan::scenery; -1 for none.
    Seed scenerySeed = 0;
    Vec2 sceneryAt;
};

/// Half the width of a trail on the ground.
inline constexpr double trailReach = 8;

/// The tiles of one world, made from the seed as they are asked for.
class Terrain {
public:
    Terrain(const BiomePlan& biome, Seed seed);

    [[nodiscard]] Tile at(TileCoord tile) const;
    [[nodiscard]] Tile at(Vec2 ground) const { return at(tileOf(ground)); }

    /// The distance from a point to the middle of the nearest trail, or a large number if the biome has none.
    [[nodiscard]] double distanceToTrail(Vec2 ground) const;

    [[nodiscard]] Seed seed() const { return m_seed; }

private:
    [[nodiscard]] Tile make(TileCoord coord) const;

    /// The cache wraps round after this many tiles, well past what a frame and its animals touch.
    static constexpr int cacheSpan = 64;

    Seed m_seed;
    Landform m_landform;
    bool m_hasTrails;
    std::vector<ByTerrain> m_sceneryChances;
    mutable std::vector<std::optional<std::pair<TileCoord, Tile>>> m_cache;
};

} // namespace fauna
