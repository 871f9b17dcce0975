#pragma once

#include "map/place.h"
#include "map/tile.h"
#include "map/tile_layout.h"

#include <memory>
#include <vector>

namespace fauna {

/// Makes the tiles of an endless map on demand. It must give the same tile each time that it is asked.
class TileSource {
public:
    virtual ~TileSource() = default;

    [[nodiscard]] virtual Tile tileAt(TileCoord coord) const = 0;
    /// The same as `tileAt(coord).biome`, but quicker.
    [[nodiscard]] virtual int biomeAt(TileCoord coord) const = 0;
};

/// What a finite map stores for each tile.
struct MapCell {
    TerrainKind kind = TerrainKind::Grass;
    std::int8_t level = lowland; ///< `waterLevel` if, and only if, its kind is water.
    bool isBlocked = false;
    bool operator==(const MapCell&) const = default;
};

/// The land on which a world's animals live: either a finite grid that its owner fills, or the endless
/// output of a TileSource.
class TileMap {
public:
    /// A finite map of level grass. Every tile outside it is blocked.
    TileMap(TileLayout layout, int columns, int rows);
    /// An endless map.
    TileMap(TileLayout layout, std::shared_ptr<const TileSource> source);

    [[nodiscard]] Tile at(TileCoord coord) const {
        CachedTile& cached = m_cache[cacheIndexOf(coord)];
        if (cached.coord != coord)
            cached = {coord, makeTile(coord)};
        return cached.tile;
    }
    [[nodiscard]] Tile at(Vec2 ground) const { return at(m_layout.tileOf(ground)); }
    [[nodiscard]] Tile at(Place place) const { return at(place.onGround()); }

    /// The z of the surface at a place.
    [[nodiscard]] int heightAt(Place place) const { return heightOf(at(place).level); }
    /// A chunk belongs to the biome at its middle.
    [[nodiscard]] int biomeOf(Chunk chunk) const;

    [[nodiscard]] const TileLayout& layout() const { return m_layout; }
    [[nodiscard]] TileCoord tileOf(Place place) const { return m_layout.tileOf(place.onGround()); }
    [[nodiscard]] Vec2 centreOf(TileCoord coord) const { return m_layout.centreOf(coord); }

    /// Changes one tile, which must be on a finite map.
    void set(TileCoord coord, MapCell cell);
    /// Rises with each change, so that whatever was worked out from the tiles can tell that it is stale.
    [[nodiscard]] int revision() const { return m_revision; }

private:
    struct CachedTile {
        TileCoord coord;
        Tile tile;
    };

    /// The cache wraps round after this many tiles on each axis, which is well past what a frame and its
    /// animals touch.
    static constexpr int cacheSpan = 128;

    [[nodiscard]] static std::size_t cacheIndexOf(TileCoord coord) {
        return (coord.u & (cacheSpan - 1)) * cacheSpan + (coord.v & (cacheSpan - 1));
    }
    [[nodiscard]] static std::vector<CachedTile> emptyCache();
    [[nodiscard]] bool isOnGrid(TileCoord coord) const;
    [[nodiscard]] Tile makeTile(TileCoord coord) const;

    TileLayout m_layout;
    std::shared_ptr<const TileSource> m_source; ///< Null for a finite map.
    int m_columns = 0, m_rows = 0;
    std::vector<MapCell> m_cells; ///< Row by row.
    int m_revision = 0;
    mutable std::vector<CachedTile> m_cache = emptyCache();
};

/// The seed of all that stands on a world's land: scenery, ground marks, herds and their looks.
[[nodiscard]] constexpr Seed contentSeedOf(Seed worldSeed) {
    return keyed(worldSeed, "terrain");
}

} // namespace fauna
