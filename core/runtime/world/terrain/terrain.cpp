#include "world/terrain/terrain.h"

#include "creature/specimen.h"

#include <limits>

namespace fauna {

Terrain::Terrain(const std::vector<const BiomePlan*>& biomes, Seed seed)
    : m_seed(keyed(seed, "terrain")), m_climates(biomes, seed),
      m_cache(std::size_t{cacheSpan} * cacheSpan, {{std::numeric_limits<int>::min(), 0}, {}}) {
    for (const BiomePlan* biome : biomes) {
        m_countries.push_back(
            {Landform(*biome, seed, m_countries.empty() ? nullptr : &m_countries.front().landform),
             biome->source->trails,
             {}});
        for (const Scenery& scenery : biome->scenery) {
            const Kit& kit = *scenery.body->kit->source;
            m_countries.back().growths.push_back(
                {scenery.chance, static_cast<float>(std::min(kit.shadow.length / 2, 9.0)), kit.blooms});
        }
    }
}

double Terrain::distanceToTrail(Vec2 ground) const {
    if (!m_countries[at(ground).biome].hasTrails)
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
    tile.biome = m_climates.biomeAt(coord);
    const Country& country = m_countries[tile.biome];
    tile.kind = country.landform.kindAt(coord);
    tile.level = country.landform.levelAt(coord);
    tile.trailDistance = country.landform.trailDistance(coord);
    tile.scenerySeed = static_cast<Seed>(random.below(seedsInRun));
    const double across = random.between(-jitter, jitter);
    tile.sceneryAt = centreOf(coord) + toGround({across, random.between(-jitter, jitter)});
    if (country.hasTrails && tile.level == lowland && std::abs(tile.trailDistance) < 2 * trailReach)
        return tile;

    double draw = random.unit();
    for (int i = 0; i < countOf(country.growths) && tile.scenery < 0; ++i)
        if (const Growth& growth = country.growths[i]; (draw -= growth.chance[indexOf(tile.kind)]) < 0) {
            tile.scenery = i;
            tile.sceneryRoom = growth.room;
            tile.blooms = growth.blooms;
        }
    return tile;
}

} // namespace fauna
