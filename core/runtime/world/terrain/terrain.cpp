#include "world/terrain/terrain.h"

#include "creature/specimen.h"

namespace fauna {

Terrain::Terrain(const BiomePlan& biome, Seed seed)
    : m_seed(keyed(seed, "terrain")), m_landform(biome, seed), m_hasTrails(biome.source->trails),
      m_cache(std::size_t{cacheSpan} * cacheSpan) {
    for (const Scenery& scenery : biome.scenery)
        m_sceneryChances.push_back(scenery.chance);
}

Tile Terrain::at(TileCoord tile) const {
    auto& cached = m_cache[(tile.u & (cacheSpan - 1)) * cacheSpan + (tile.v & (cacheSpan - 1))];
    if (!cached || cached->first != tile)
        cached = {tile, make(tile)};
    return cached->second;
}

double Terrain::distanceToTrail(Vec2 ground) const {
    if (!m_hasTrails)
        return 1e9;
    const Vec2 fromCentres = toTileSpace(ground) - Vec2{0.5, 0.5};
    const int u = floorToInt(fromCentres.x), v = floorToInt(fromCentres.y);
    const auto along = [&](int row) {
        return mix(at(TileCoord{u, row}).trailDistance, at(TileCoord{u + 1, row}).trailDistance,
                   fromCentres.x - u);
    };
    return std::abs(mix(along(v), along(v + 1), fromCentres.y - v));
}

Tile Terrain::make(TileCoord coord) const {
    constexpr double jitter = 0.22;
    Random random(keyed(m_seed, coord.u, coord.v));
    Tile tile;
    tile.kind = m_landform.kindAt(coord);
    tile.level = m_landform.levelAt(coord);
    tile.trailDistance = m_landform.trailDistance(coord);
    tile.scenerySeed = static_cast<Seed>(random.below(seedsInRun));
    const double across = random.between(-jitter, jitter);
    tile.sceneryAt = centreOf(coord) + toGround({across, random.between(-jitter, jitter)});
    if (m_hasTrails && tile.level == lowland && std::abs(tile.trailDistance) < 2 * trailReach)
        return tile;

    double draw = random.unit();
    for (int i = 0; i < countOf(m_sceneryChances) && tile.scenery < 0; ++i) {
        draw -= m_sceneryChances[i][static_cast<std::size_t>(tile.kind)];
        tile.scenery = draw < 0 ? i : -1;
    }
    return tile;
}

} // namespace fauna
