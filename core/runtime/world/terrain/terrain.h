#pragma once

#include "world/terrain/climate_map.h"
#include "world/terrain/landform.h"
#include "world/terrain/place.h"

namespace fauna {

struct Tile {
    int biome = 0; ///< Among the world's.
    TerrainKind kind = TerrainKind::Grass;
    int level = lowland;
    double trailDistance = 0;
    int scenery = -1; ///< In BiomePlan::scenery; -1 for none.
    Seed scenerySeed = 0;
    Vec2 sceneryAt;
    float sceneryRoom = 0; ///< Walkers keep this far from it.
    bool blooms = false;
};

/// Half the width of a trail on the ground.
inline constexpr double trailReach = 8;

/// The tiles of one world, made from the seed as they are asked for.
class Terrain {
public:
    Terrain(const std::vector<const BiomePlan*>& biomes, Seed seed);

    [[nodiscard]] Tile at(TileCoord tile) const {
        auto& cached = m_cache[(tile.u & (cacheSpan - 1)) * cacheSpan + (tile.v & (cacheSpan - 1))];
        if (cached.first != tile)
            cached = {tile, make(tile)};
        return cached.second;
    }
    [[nodiscard]] Tile at(Vec2 ground) const { return at(tileOf(ground)); }
    [[nodiscard]] Tile at(Place place) const { return at(place.onGround()); }
    /// A chunk belongs to the biome in its middle.
    [[nodiscard]] int biomeOf(Chunk chunk) const {
        return m_climates.biomeAt(tileOf(Place{chunk}.onGround()));
    }

    /// The distance from a point to the middle of the nearest trail, or a large number if the biome has none.
    [[nodiscard]] double distanceToTrail(Vec2 ground) const;

    [[nodiscard]] Seed seed() const { return m_seed; }

private:
    [[nodiscard]] Tile make(TileCoord coord) const;

    /// The cache wraps round after this many tiles, well past what a frame and its animals touch.
    static constexpr int cacheSpan = 128;

    struct Growth {
        ByTerrain chance{};
        float room = 0;
        bool blooms = false;
    };

    struct Country {
        Landform landform;
        bool hasTrails = false;
        std::vector<Growth> growths;
    };

    Seed m_seed;
    ClimateMap m_climates;
    std::vector<Country> m_countries; ///< By biome.
    mutable std::vector<std::pair<TileCoord, Tile>> m_cache;
};

} // namespace fauna
