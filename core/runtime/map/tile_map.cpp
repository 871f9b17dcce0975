#include "map/tile_map.h"

#include <limits>
#include <utility>

namespace fauna {

TileMap::TileMap(TileLayout layout, int columns, int rows)
    : m_layout(layout), m_columns(columns), m_rows(rows), m_cells(static_cast<std::size_t>(columns) * rows) {
    assert(columns > 0 && rows > 0);
}

TileMap::TileMap(TileLayout layout, int columns, std::vector<MapCell> cells)
    : m_layout(layout), m_columns(columns), m_rows(static_cast<int>(cells.size()) / columns),
      m_cells(std::move(cells)) {
    assert(m_rows > 0 && m_cells.size() % columns == 0);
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
    constexpr std::size_t maxChangesKept = 256;
    if (m_latestChanges.size() == maxChangesKept)
        m_latestChanges.erase(m_latestChanges.begin(), m_latestChanges.begin() + maxChangesKept / 2);
    m_latestChanges.push_back(coord);
}

std::optional<std::span<const TileCoord>> TileMap::changesSince(int revision) const {
    assert(revision <= m_revision);
    const auto count = static_cast<std::size_t>(m_revision - revision);
    return count <= m_latestChanges.size() ? std::optional(std::span(m_latestChanges).last(count))
                                           : std::nullopt;
}

bool TileMap::touches(Chunk chunk) const {
    if (!isFinite())
        return true;
    const Vec2 centre = Place{chunk}.onGround();
    const TileRange range = m_layout.tilesCovering(centre - chunkSize * 0.5, centre + chunkSize * 0.5);
    return range.last.u >= 0 && range.last.v >= 0 && range.first.u < m_columns && range.first.v < m_rows;
}

void TileMap::cacheArea(Vec2 size) {
    // A finite map's tiles are quick to make again.
    if (isFinite())
        return;
    const TileRange range = m_layout.tilesCovering({}, size);
    const int span = std::max(range.last.u - range.first.u, range.last.v - range.first.v);
    if (span <= m_cacheSpan)
        return;
    while (m_cacheSpan < span)
        m_cacheSpan *= 2;
    m_cache = emptyCache();
}

bool TileMap::prepare(Chunk middle, Vec2 reach, int maxTiles) {
    // Looking at a tile that is cached already costs about this share of making one.
    constexpr int looksPerTile = 16;
    if (std::exchange(m_preparedChunk, middle) != middle)
        m_tilesPrepared = 0;
    const Vec2 centre = Place{middle}.onGround();
    const TileRange range = m_layout.tilesCovering(centre - reach, centre + reach);
    const int columns = range.last.u - range.first.u + 1, rows = range.last.v - range.first.v + 1;
    if (isFinite() || std::max(columns, rows) > m_cacheSpan)
        return true;
    for (int looksLeft = looksPerTile * maxTiles; looksLeft > 0 && m_tilesPrepared < columns * rows;
         --looksLeft) {
        const TileCoord coord = range.first + TileCoord{m_tilesPrepared / rows, m_tilesPrepared % rows};
        ++m_tilesPrepared;
        CachedTile& cached = m_cache[cacheIndexOf(coord)];
        if (cached.coord != coord && isWithin(centreOf(coord) - centre, reach)) {
            cached = {coord, makeTile(coord)};
            looksLeft -= looksPerTile;
        }
    }
    return m_tilesPrepared == columns * rows;
}

std::vector<TileMap::CachedTile> TileMap::emptyCache() const {
    constexpr TileCoord nowhere{std::numeric_limits<int>::min(), 0};
    return std::vector<CachedTile>(static_cast<std::size_t>(m_cacheSpan) * m_cacheSpan, {nowhere, {}});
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
