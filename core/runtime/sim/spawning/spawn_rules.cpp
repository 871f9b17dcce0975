#include "sim/spawning/spawn_rules.h"

namespace fauna {
namespace {

bool hasRightLight(const SpawnRow& row, const Terrain& terrain, Period period) {
    const double light = lightOn(terrain, period);
    return light >= row.spawn->light.low && light <= row.spawn->light.high;
}

bool hasWaterWithin(const TileMap& map, Place place, int tiles) {
    const TileCoord middle = map.tileOf(place);
    for (int u = -tiles; u <= tiles; ++u)
        for (int v = -tiles; v <= tiles; ++v)
            if (map.at(middle + TileCoord{u, v}).level == waterLevel)
                return true;
    return false;
}

/// Whether any terrain that the row could use passes `test`. If the biome has none of its habitat, all
/// of that habitat is tried, so that only the habitat gate reports the lack.
template <class Test> bool anyUsableGround(const BiomePlan& biome, const SpawnRow& row, Test&& test) {
    const Habitat usable =
        row.habitat.overlaps(biome.terrain) ? row.habitat.sharedWith(biome.terrain) : row.habitat;
    for (int index = 0; index < biome.terrains->count(); ++index)
        if (const auto terrain = static_cast<TerrainIndex>(index);
            usable.has(terrain) && test((*biome.terrains)[terrain]))
            return true;
    return false;
}

bool passesWaterGate(const BiomePlan& biome, const SpawnRow& row) {
    if (row.spawn->water == Nearness::Any)
        return true;
    if (row.spawn->water == Nearness::Near)
        return biome.terrain.hasWater();
    return anyUsableGround(biome, row, [](const Terrain& terrain) { return !terrain.isWater(); });
}

} // namespace

double lightOn(const Terrain& terrain, Period period) {
    constexpr std::array lightByPeriod{0.5, 1.0, 0.5, 0.1};
    return lightByPeriod[indexOf(period)] * terrain.light;
}

bool passes(Gate gate, const BiomePlan& biome, const SpawnRow& row, Moment moment) {
    const Period period = periodAt(moment.hour);
    switch (gate) {
    case Gate::Weight:
        return row.spawn->weight > 0;
    case Gate::Stock:
        return row.spawn->stock != 0;
    case Gate::Hour:
        return row.active.has(period);
    case Gate::Light:
        return anyUsableGround(biome, row,
                               [&](const Terrain& terrain) { return hasRightLight(row, terrain, period); });
    case Gate::Season:
        return row.seasons.has(moment.season);
    case Gate::Habitat:
        return row.habitat.overlaps(biome.terrain);
    case Gate::Water:
        return passesWaterGate(biome, row);
    case Gate::Tags:
        return row.hasTags;
    case Gate::Population:
        return row.hasPopulation;
    }
    return false;
}

std::vector<Gate> closedGates(const BiomePlan& biome, const SpawnRow& row, Moment moment) {
    std::vector<Gate> closed;
    for (std::size_t gate = 0; gate < gateNames.size(); ++gate)
        if (!passes(static_cast<Gate>(gate), biome, row, moment))
            closed.push_back(static_cast<Gate>(gate));
    return closed;
}

bool isOpen(const BiomePlan& biome, const SpawnRow& row, Moment moment, bool hasCensus) {
    for (std::size_t i = 0; i < gateNames.size(); ++i) {
        const auto gate = static_cast<Gate>(i);
        const bool isSkipped = hasCensus && gate == Gate::Population;
        if (!isSkipped && !passes(gate, biome, row, moment))
            return false;
    }
    return true;
}

bool canSpawnAt(const TileMap& map, const TerrainTable& terrains, Place place, const SpawnRow& row,
                Period period) {
    constexpr int nearTiles = 2, farTiles = 4;
    if (!isFooting(map, place, {row.habitat}) || !hasRightLight(row, terrains[map.at(place).terrain], period))
        return false;
    if (row.spawn->water == Nearness::Any)
        return true;
    return row.spawn->water == Nearness::Near ? hasWaterWithin(map, place, nearTiles)
                                              : !hasWaterWithin(map, place, farTiles);
}

GroupDraw drawSize(const SpawnRow& row, Random& random) {
    const Interval<int> group = row.spawn->group;
    return {&row, group.low + random.below(group.high - group.low + 1)};
}

OpenRows::OpenRows(const BiomePlan& biome, const Category& category, Moment moment, const Census* census,
                   RegionKey region) {
    double totalWeight = 0;
    for (const SpawnRow& row : category.rows) {
        if (!isOpen(biome, row, moment, census != nullptr))
            continue;
        const double plenty = census != nullptr ? census->plenty(region, row.species) : 1;
        const double animals = row.spawn->weight * (row.spawn->group.low + row.spawn->group.high);
        m_animalsAtStart += animals;
        m_animalsNow += animals * plenty;
        if (plenty > 0) {
            totalWeight += row.spawn->weight * plenty;
            m_rows.push_back(&row);
            m_cumulativeWeights.push_back(totalWeight);
        }
    }
}

void OpenRows::close(const SpawnRow& row) {
    const auto index = std::find(m_rows.begin(), m_rows.end(), &row) - m_rows.begin();
    if (index == countOf(m_rows))
        return;
    const double weight = m_cumulativeWeights[index] - (index > 0 ? m_cumulativeWeights[index - 1] : 0);
    m_rows.erase(m_rows.begin() + index);
    m_cumulativeWeights.erase(m_cumulativeWeights.begin() + index);
    for (double& later : std::span(m_cumulativeWeights).subspan(index))
        later -= weight;
}

GroupDraw OpenRows::draw(Random& random) const {
    assert(!m_rows.empty());
    const double drawn = random.unit() * m_cumulativeWeights.back();
    const auto found = std::upper_bound(m_cumulativeWeights.begin(), m_cumulativeWeights.end() - 1, drawn);
    return drawSize(*m_rows[found - m_cumulativeWeights.begin()], random);
}

} // namespace fauna
