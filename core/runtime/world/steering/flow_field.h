#pragma once

#include "world/animal.h"
#include "world/stage.h"

namespace fauna {

/// The way from every tile round the player to the nearest of one kind of attractor. All animals share it.
class FlowField {
public:
    /// Rebuilds it if other land has been loaded, or the season has turned.
    void follow(const Stage& stage, Attractor attractor);

    [[nodiscard]] bool isSource(TileCoord tile) const { return costAt(tile) == 0; }
    /// The next tile on the way; the tile itself at a source, or where there is no way.
    [[nodiscard]] TileCoord next(TileCoord tile) const;
    [[nodiscard]] int timesBuilt() const { return m_timesBuilt; }

    /// What it was last built for, which is all that it depends on besides the land.
    struct Coverage {
        Chunk middle;
        int reach = -1; ///< In chunks; -1 if it has never been built.
        Season season = Season::Summer;
    };
    [[nodiscard]] Coverage coverage() const { return {m_middle, m_reach, m_season}; }
    void cover(const Stage& stage, Attractor attractor, Coverage coverage);

private:
    static constexpr int noWay = 1 << 30;

    struct Cell {
        int cost = noWay;
        std::int8_t level = waterLevel;
        std::int8_t u = 0, v = 0; ///< To the next tile.
    };

    [[nodiscard]] int indexOf(TileCoord tile) const;
    [[nodiscard]] int costAt(TileCoord tile) const {
        return indexOf(tile) < 0 ? noWay : m_cells[indexOf(tile)].cost;
    }
    void build(const Stage& stage, Attractor attractor);
    void spread(std::vector<int> queue);

    Chunk m_middle;
    int m_reach = -1;
    Season m_season = Season::Summer;
    int m_timesBuilt = 0;
    TileCoord m_corner;
    int m_span = 0;
    std::vector<Cell> m_cells;
};

/// The way to the water that a tile borders; zero if it borders none.
[[nodiscard]] Vec2 wayToWater(const Terrain& terrain, TileCoord tile);

/// The level where the grass is greenest. It climbs from the lowland in winter to the top in summer.
[[nodiscard]] int greenLevel(const Biome& biome, Season season);

} // namespace fauna
