#include "mapgen/climate_map.h"

#include "base/noise.h"

namespace fauna {

ClimateMap::ClimateMap(const std::vector<const BiomePlan*>& biomes, Seed seed)
    : m_seed(keyed(seed, "climate")) {
    Vec2 low{1e9, 1e9}, high{-1e9, -1e9};
    for (const BiomePlan* biome : biomes) {
        const Vec2 own = m_climates.emplace_back(
            Vec2{biome->source->climate.temperature, biome->source->climate.rainfall});
        low = {std::min(low.x, own.x), std::min(low.y, own.y)};
        high = {std::max(high.x, own.x), std::max(high.y, own.y)};
    }
    for (Vec2& own : m_climates)
        own = {(2 * own.x - low.x - high.x) / (high.x - low.x + 1e-9),
               (2 * own.y - low.y - high.y) / (high.y - low.y + 1e-9)};
}

int ClimateMap::biomeAt(TileCoord tile) const {
    constexpr double tilesPerFeature = 70, firstBiomeRadius = 22, climateRange = 1.4, raggedness = 0.22;
    if (m_climates.size() == 1)
        return 0;
    // Borders follow the blocks that levels keep to, and so do not cut a cliff into steps.
    const Vec2 at{2.0 * floorDivide(tile.u, 2), 2.0 * floorDivide(tile.v, 2)};
    // The climate fades from the first biome's at the origin to free noise further out.
    const double freedom = std::clamp(length(at) / firstBiomeRadius - 0.6, 0.0, 1.0);
    const Vec2 features = at * (1 / tilesPerFeature);
    const Vec2 free = Vec2{noise(m_seed, features), noise(m_seed + 1, features)} * climateRange;
    const Vec2 climate = m_climates.front() + (free - m_climates.front()) * freedom;
    int nearest = 0;
    double minGap = 1e9;
    for (int biome = 0; biome < countOf(m_climates); ++biome) {
        const double plainGap = length(climate - m_climates[biome]), fray = raggedness * freedom;
        if (plainGap - fray > minGap)
            continue;
        // Noise of its own frays each biome's borders, and gives a share to each of two with the same
        // climate.
        const double gap = plainGap + fray * noise(m_seed + 2 + biome, at * (3 / tilesPerFeature));
        if (gap < minGap) {
            nearest = biome;
            minGap = gap;
        }
    }
    return nearest;
}

} // namespace fauna
