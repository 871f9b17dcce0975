#include "map/tile_map.h"

#include <limits>

namespace fauna {

TileMap::TileMap(TileLayout layout, int columns, int rows)
    : m_layout(layout), m_columns(columns), m_rows(rows), m_cells(static_cast<std::size_t>(columns) * rows) {
    assert(columns > 0 && rows > 0);
}

TileMap::TileMap(TileLayout layout, std::shared_ptr<const TileSource> source)
    : m_layout(layout), m_source(std::move(source)) {
    assert(m_source != nullptr);
}

int TileMap::biomeOf(Chunk chunk) const {
    return m_source ? m_source->biomeAt(tileOf(Place{chunk})) : 0;
}

void TileMap::set(TileCoord coord, MapCell cell) {
    assert(isOnGrid(coord));
    assert(cell.level >= waterLevel && cell.level <= maxLevel);
    assert((cell.kind == TerrainKind::Water) == (cell.level == waterLevel));
    MapCell& stored = m_cells[static_cast<std::size_t>(coord.v) * m_columns + coord.u];
    if (stored == cell)
        return;
    stored = cell;
    m_cache[cacheIndexOf(coord)] = {coord, makeTile(coord)};
    ++m_revision;
}

std::vector<TileMap::CachedTile> TileMap::emptyCache() {
    constexpr TileCoord nowhere{std::numeric_limits<int>::min(), 0};
    return std::vector<CachedTile>(std::size_t{cacheSpan} * cacheSpan, {nowhere, {}});
}

bool TileMap::isOnGrid(TileCoord coord) const {
    return coord.u >= 0 && coord.u < m_columns && coord.v >= 0 && coord.v < m_rows;
}

Tile TileMap::makeTile(TileCoord coord) const {
    if (m_source)
        return m_source->tileAt(coord);
    if (!isOnGrid(coord))
        return {.isBlocked = true};
    const MapCell& cell = m_cells[static_cast<std::size_t>(coord.v) * m_columns + coord.u];
    return {.kind = cell.kind, .level = cell.level, .isBlocked = cell.isBlocked};
}

} // namespace fauna
