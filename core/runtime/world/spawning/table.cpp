#include "world/spawning/table.h"

#include "world/steering/ground.h"

namespace fauna {
namespace {

bool isLitRight(const SpawnRow& row, TerrainKind kind, Period period) {
    return lightOn(kind, period) >= row.spawn->light.low && lightOn(kind, period) <= row.spawn->light.high;
}

bool hasWaterWithin(const Terrain& terrain, Place place, int tiles) {
    const TileCoord middle = tileOf(place.onGround());
    for (int u = -tiles; u <= tiles; ++u)
        for (int v = -tiles; v <= tiles; ++v)
            if (terrain.at(TileCoord{middle.u + u, middle.v + v}).kind == TerrainKind::Water)
                return true;
    return false;
}

/// Whether any ground that the row could use passes `test`. If the biome has none, that is another gate's to
/// say.
template <class Test> bool anyGround(const BiomePlan& biome, const SpawnRow& row, Test&& test) {
    for (std::size_t i = 0; i < terrainNames.size(); ++i)
        if (const auto kind = static_cast<TerrainKind>(i);
            row.habitat.has(kind) && (biome.terrain.has(kind) || !row.habitat.overlaps(biome.terrain)) &&
            test(kind))
            return true;
    return false;
}

} // namespace

double lightOn(TerrainKind kind, Period period) {
    return std::array{0.5, 1.0, 0.5, 0.1}[indexOf(period)] * (kind == TerrainKind::Forest ? 0.5 : 1);
}

bool passes(Gate gate, const BiomePlan& biome, const SpawnRow& row, Moment moment) {
    const Spawn& spawn = *row.spawn;
    const Period period = periodAt(moment.hour);
    switch (gate) {
    case Gate::Weight:
        return spawn.weight > 0;
    case Gate::Stock:
        return spawn.stock != 0;
    case Gate::Hour:
        return row.active.has(period);
    case Gate::Light:
        return anyGround(biome, row, [&](TerrainKind kind) { return isLitRight(row, kind, period); });
    case Gate::Season:
        return row.seasons.has(moment.season);
    case Gate::Habitat:
        return row.habitat.overlaps(biome.terrain);
    case Gate::Water:
        return spawn.water == Nearness::Near
                   ? biome.terrain.has(TerrainKind::Water)
                   : spawn.water == Nearness::Any ||
                         anyGround(biome, row, [](TerrainKind kind) { return kind != TerrainKind::Water; });
    case Gate::Tags:
        return row.hasTags;
    default:
        return row.hasPopulation;
    }
}

std::vector<Gate> closedGates(const BiomePlan& biome, const SpawnRow& row, Moment moment) {
    std::vector<Gate> closed;
    for (std::size_t gate = 0; gate < gateNames.size(); ++gate)
        if (!passes(static_cast<Gate>(gate), biome, row, moment))
            closed.push_back(static_cast<Gate>(gate));
    return closed;
}

bool isOpen(const BiomePlan& biome, const SpawnRow& row, Moment moment, bool isCounted) {
    for (std::size_t gate = 0; gate < gateNames.size(); ++gate)
        if (!passes(static_cast<Gate>(gate), biome, row, moment) &&
            !(isCounted && static_cast<Gate>(gate) == Gate::Population))
            return false;
    return true;
}

bool suits(const Terrain& terrain, Place place, const SpawnRow& row, Period period) {
    constexpr int nearTiles = 2, farTiles = 4;
    const Nearness water = row.spawn->water;
    return isFooting(terrain, place, row.habitat) && isLitRight(row, terrain.at(place).kind, period) &&
           (water == Nearness::Any ||
            hasWaterWithin(terrain, place, water == Nearness::Near ? nearTiles : farTiles) ==
                (water == Nearness::Near));
}

Draw drawSize(const SpawnRow& row, Random& random) {
    const Interval<int> group = row.spawn->group;
    return {&row, group.low + random.below(group.high - group.low + 1)};
}

OpenRows::OpenRows(const BiomePlan& biome, const Category& category, Moment moment, const Census* census,
                   RegionKey region) {
    double total = 0;
    for (const SpawnRow& row : category.rows) {
        if (!isOpen(biome, row, moment, census != nullptr))
            continue;
        const double plenty = census != nullptr ? census->plenty(region, row.species) : 1;
        const double animals = row.spawn->weight * (row.spawn->group.low + row.spawn->group.high);
        m_usual += animals;
        m_plenty += animals * plenty;
        if (plenty > 0) {
            m_rows.push_back(&row);
            m_weightsSoFar.push_back(total += row.spawn->weight * plenty);
        }
    }
}

Draw OpenRows::draw(Random& random) const {
    const auto found = std::upper_bound(m_weightsSoFar.begin(), m_weightsSoFar.end() - 1,
                                        random.unit() * m_weightsSoFar.back());
    return drawSize(*m_rows[found - m_weightsSoFar.begin()], random);
}

} // namespace fauna
