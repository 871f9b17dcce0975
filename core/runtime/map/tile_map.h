#pragma once

#include "map/place.h"
#include "map/tile_builder.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace fauna {

/// The most tiles on a side of a finite map.
inline constexpr int maxMapSide = 2048;

/// Makes the tiles of an endless map on demand. It must give the same tile each time that it is asked.
class TileSource {
public:
    virtual ~TileSource() = default;

    [[nodiscard]] virtual Tile tileAt(TileCoord coord) const = 0;
    /// The same as `tileAt(coord).biome`, but quicker.
    [[nodiscard]] virtual int biomeAt(TileCoord coord) const = 0;
    [[nodiscard]] virtual bool makesBlockedTiles() const = 0;
    [[nodiscard]] virtual bool makesSlopes() const = 0;
};

/// What is added to a finite map's cells.
struct MapStyle {
    bool hasBeaches = false;
    bool growsScenery = false; ///< On the cells that have none painted.
    bool hasFences = true;     ///< Its blocked tiles are drawn with them.
    bool operator==(const MapStyle&) const = default;
};

struct ChangedTile {
    TileCoord coord;
    bool affectsNeighbours = false; ///< Their slopes or their fences may have changed with it.
};

/// The land on which a world's animals live: either a finite grid that its owner fills, or the endless
/// output of a TileSource.
class TileMap {
public:
    /// A finite map of level land. Every tile outside it is blocked.
    TileMap(TileLayout layout, int columns, int rows);
    /// The same, with its tiles given row by row.
    TileMap(TileLayout layout, int columns, std::vector<MapCell> cells, MapStyle style = {});
    /// An endless map.
    TileMap(TileLayout layout, std::shared_ptr<const TileSource> source);

    /// Tells a finite map what its cells' terrains and scenery are like. Until then its tiles have only what
    /// their cells say.
    void setBuilder(std::shared_ptr<const TileBuilder> builder);

    [[nodiscard]] Tile at(TileCoord coord) const {
        CachedTile& cached = m_cache[cacheIndexOf(coord)];
        if (cached.coord != coord)
            cached = {coord, makeTile(coord)};
        return cached.tile;
    }
    [[nodiscard]] Tile at(Vec2 ground) const { return at(m_layout.tileOf(ground)); }
    [[nodiscard]] Tile at(Place place) const { return at(place.onGround()); }

    /// The z of the surface at a place.
    [[nodiscard]] int heightAt(Place place) const { return heightAt(place.onGround()); }
    [[nodiscard]] int heightAt(Vec2 ground) const {
        const Tile tile = at(ground);
        return heightOf(tile.level) + (tile.isSloped ? roundToInt(riseAt(tile, ground)) : 0);
    }
    /// How far a point of a tile lies above the surface of its level, in pixels.
    [[nodiscard]] double riseAt(const Tile& tile, Vec2 ground) const {
        const Vec2 tiles = m_layout.toTileSpace(ground);
        return tile.riseAt({tiles.x - floorToInt(tiles.x), tiles.y - floorToInt(tiles.y)});
    }
    /// The biomes whose tables rule in a chunk, in rising order. On generated land that is the one at its
    /// middle. On a finite map it is each that has a tile there, so there is none for a chunk off the map.
    [[nodiscard]] std::vector<int> biomesOf(Chunk chunk) const;

    // These three may be true of a map that has none. They let most worlds skip some work.
    [[nodiscard]] bool mayHaveBlockedTiles() const { return m_mayHaveBlockedTiles; }
    [[nodiscard]] bool mayHaveSlopes() const { return m_mayHaveSlopes; }
    [[nodiscard]] bool mayHaveScenery() const { return m_mayHaveScenery; }
    /// No tile lies, or has ever lain, above this level.
    [[nodiscard]] int highestLevel() const { return m_highestLevel; }

    [[nodiscard]] const TileLayout& layout() const { return m_layout; }
    [[nodiscard]] TileCoord tileOf(Place place) const { return m_layout.tileOf(place.onGround()); }
    [[nodiscard]] Vec2 centreOf(TileCoord coord) const { return m_layout.centreOf(coord); }

    [[nodiscard]] bool isFinite() const { return m_source == nullptr; }
    /// Both are 0 for an endless map.
    [[nodiscard]] int columns() const { return m_columns; }
    [[nodiscard]] int rows() const { return m_rows; }
    [[nodiscard]] MapStyle style() const { return m_style; }
    /// A finite map's tiles, row by row.
    [[nodiscard]] const std::vector<MapCell>& cells() const { return m_cells; }
    [[nodiscard]] MapCell cellAt(TileCoord coord) const {
        assert(isOnGrid(coord));
        return m_cells[static_cast<std::size_t>(coord.v) * m_columns + coord.u];
    }
    [[nodiscard]] bool contains(TileCoord coord) const { return !isFinite() || isOnGrid(coord); }
    [[nodiscard]] bool contains(Place place) const { return !isFinite() || isOnGrid(tileOf(place)); }
    /// The origin for an endless map.
    [[nodiscard]] Place middle() const {
        return Place{} + m_layout.toGround({m_columns / 2.0, m_rows / 2.0});
    }

    /// Makes sure that the tiles under a box of ground of this size can all be cached at once.
    void cacheArea(Vec2 size);

    /// Makes up to `maxTiles` of those within `reach` of the middle of a chunk, so that they are cached when
    /// they are needed. Each call for the same chunk carries on from the last. Gives true when all are made.
    bool prepare(Chunk middle, Vec2 reach, int maxTiles);

    /// Changes one tile, which must be on a finite map.
    void set(TileCoord coord, MapCell cell);
    /// Rises with each change, so that whatever was worked out from the tiles can tell that it is stale.
    [[nodiscard]] int revision() const { return m_revision; }
    /// The tiles that have changed since a revision; nothing if they are too many to have been remembered.
    [[nodiscard]] std::optional<std::span<const ChangedTile>> changesSince(int revision) const;

private:
    struct CachedTile {
        TileCoord coord;
        Tile tile;
    };

    [[nodiscard]] std::size_t cacheIndexOf(TileCoord coord) const {
        return (coord.u & (m_cacheSpan - 1)) * m_cacheSpan + (coord.v & (m_cacheSpan - 1));
    }
    [[nodiscard]] std::vector<CachedTile> emptyCache() const;
    void noteFeaturesOf(MapCell cell);
    [[nodiscard]] Surroundings surroundingsOf(TileCoord coord) const;
    [[nodiscard]] bool isOnGrid(TileCoord coord) const;
    [[nodiscard]] Tile makeTile(TileCoord coord) const;

    TileLayout m_layout;
    std::shared_ptr<const TileSource> m_source; ///< Null for a finite map.
    int m_columns = 0, m_rows = 0;
    std::vector<MapCell> m_cells; ///< Row by row.
    MapStyle m_style;
    std::shared_ptr<const TileBuilder> m_builder; ///< For a finite map; null until it is set.
    bool m_mayHaveBlockedTiles = true, m_mayHaveSlopes = false, m_mayHaveScenery = false;
    bool m_mayHaveZones = false;
    int m_highestLevel = lowland;
    int m_revision = 0;
    std::vector<ChangedTile> m_latestChanges; ///< One for each of the latest revisions, oldest first.
    int m_cacheSpan =
        128; ///< The cache wraps round after this many tiles on each axis. It is a power of two.
    Chunk m_preparedChunk;
    int m_tilesPrepared = 0; ///< Of the range round that chunk.
    mutable std::vector<CachedTile> m_cache = emptyCache();
};

/// The seed of all that stands on a world's land: scenery, ground marks, herds and their looks.
[[nodiscard]] constexpr Seed contentSeedOf(Seed worldSeed) {
    return keyed(worldSeed, "terrain");
}

} // namespace fauna
