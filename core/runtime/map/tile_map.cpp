#include "map/tile_map.h"

#include <limits>
#include <utility>

namespace fauna {
namespace {

/// Marks a place in the cache that holds no tile.
constexpr TileCoord nowhere{std::numeric_limits<int>::min(), 0};

} // namespace

TileMap::TileMap(TileLayout layout, int columns, int rows)
    : m_layout(layout), m_columns(columns), m_rows(rows), m_cells(static_cast<std::size_t>(columns) * rows) {
    assert(columns > 0 && rows > 0);
}

TileMap::TileMap(TileLayout layout, int columns, std::vector<MapCell> cells, MapStyle style)
    : m_layout(layout), m_columns(columns), m_rows(static_cast<int>(cells.size()) / columns),
      m_cells(std::move(cells)), m_style(style), m_mayHaveSlopes(style.hasBeaches),
      m_mayHaveScenery(style.growsScenery) {
    assert(m_rows > 0 && m_cells.size() % columns == 0);
    for (const MapCell cell : m_cells)
        noteFeaturesOf(cell);
}

TileMap::TileMap(TileLayout layout, std::shared_ptr<const TileSource> source)
    : m_layout(layout), m_source(std::move(source)), m_mayHaveBlockedTiles(m_source->makesBlockedTiles()),
      m_mayHaveSlopes(m_source->makesSlopes()), m_mayHaveScenery(true), m_highestLevel(maxLevel) {}

void TileMap::setBuilder(std::shared_ptr<const TileBuilder> builder) {
    assert(isFinite());
    m_builder = std::move(builder);
    m_cache = emptyCache();
}

void TileMap::noteFeaturesOf(MapCell cell) {
    m_mayHaveSlopes = m_mayHaveSlopes || cell.isRamp;
    m_mayHaveScenery = m_mayHaveScenery || cell.scenery >= 0;
    m_mayHaveZones = m_mayHaveZones || cell.biome > 0;
    m_highestLevel = std::max<int>(m_highestLevel, cell.level);
}

std::vector<int> TileMap::biomesOf(Chunk chunk) const {
    if (m_source)
        return {m_source->biomeAt(tileOf(Place{chunk}))};
    const Vec2 centre = Place{chunk}.onGround();
    const TileRange range = m_layout.tilesCovering(centre - chunkSize * 0.5, centre + chunkSize * 0.5);
    std::vector<int> biomes;
    for (int v = std::max(range.first.v, 0); v <= std::min(range.last.v, m_rows - 1); ++v)
        for (int u = std::max(range.first.u, 0); u <= std::min(range.last.u, m_columns - 1); ++u) {
            if (!m_mayHaveZones)
                return {0};
            const int biome = cellAt({u, v}).biome;
            const auto place = std::lower_bound(biomes.begin(), biomes.end(), biome);
            if (place == biomes.end() || *place != biome)
                biomes.insert(place, biome);
        }
    return biomes;
}

void TileMap::set(TileCoord coord, MapCell cell) {
    assert(isOnGrid(coord));
    assert(cell.level >= waterLevel && cell.level <= maxLevel);
    MapCell& stored = m_cells[static_cast<std::size_t>(coord.v) * m_columns + coord.u];
    if (stored == cell)
        return;
    const bool wasBlocked = at(coord).isBlocked;
    const bool isReshaped = stored.level != cell.level || stored.isRamp != cell.isRamp;
    stored = cell;
    noteFeaturesOf(cell);
    // Its neighbours' slopes depend on it.
    for (int v = -1; v <= 1; ++v)
        for (int u = -1; u <= 1; ++u)
            m_cache[cacheIndexOf(coord + TileCoord{u, v})].coord = nowhere;
    ++m_revision;
    constexpr std::size_t maxChangesKept = 256;
    if (m_latestChanges.size() == maxChangesKept)
        m_latestChanges.erase(m_latestChanges.begin(), m_latestChanges.begin() + maxChangesKept / 2);
    m_latestChanges.push_back({coord, (isReshaped && m_mayHaveSlopes) || wasBlocked || at(coord).isBlocked});
}

std::optional<std::span<const ChangedTile>> TileMap::changesSince(int revision) const {
    assert(revision <= m_revision);
    const auto count = static_cast<std::size_t>(m_revision - revision);
    return count <= m_latestChanges.size() ? std::optional(std::span(m_latestChanges).last(count))
                                           : std::nullopt;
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
    return std::vector<CachedTile>(static_cast<std::size_t>(m_cacheSpan) * m_cacheSpan, {nowhere, {}});
}

bool TileMap::isOnGrid(TileCoord coord) const {
    return coord.u >= 0 && coord.u < m_columns && coord.v >= 0 && coord.v < m_rows;
}

/// Beyond the edge of the map, the tiles at the edge repeat.
Surroundings TileMap::surroundingsOf(TileCoord coord) const {
    Surroundings around;
    for (int index = 0; index < countOf(around); ++index) {
        const MapCell cell = cellAt({std::clamp(coord.u + index % 3 - 1, 0, m_columns - 1),
                                     std::clamp(coord.v + index / 3 - 1, 0, m_rows - 1)});
        around[index] = {cell.level, cell.isRamp};
    }
    return around;
}

Tile TileMap::makeTile(TileCoord coord) const {
    if (m_source)
        return m_source->tileAt(coord);
    if (!isOnGrid(coord))
        return {.isBlocked = true};
    const MapCell cell = cellAt(coord);
    if (m_builder == nullptr)
        return {.terrain = cell.terrain, .level = cell.level, .isBlocked = cell.isBlocked};
    Tile tile = m_builder->plainTile(cell);
    if (m_mayHaveSlopes)
        slopeTile(tile, surroundingsOf(coord), m_style.hasBeaches);
    if (m_style.growsScenery || cell.scenery >= 0)
        m_builder->addScenery(tile, cell, coord, m_layout, m_style.growsScenery && !cell.isBlocked);
    return tile;
}

} // namespace fauna
