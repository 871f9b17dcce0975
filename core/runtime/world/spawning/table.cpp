#include "world/spawning/table.h"

namespace fauna {

Gates gatesOf(const Catalog& catalog, const BiomePlan& biome, const SpawnRow& row, Moment moment) {
    const SpeciesPlan& species = catalog.species[row.species];
    return {.weight = row.weight > 0,
            .hour = species.active.has(periodAt(moment.hour)),
            .season = species.seasons.has(moment.season),
            .habitat = species.habitat.overlaps(biome.terrain)};
}

OpenRows::OpenRows(const Catalog& catalog, const BiomePlan& biome, const Category& category, Moment moment) {
    for (const SpawnRow& row : category.rows)
        if (gatesOf(catalog, biome, row, moment).areOpen()) {
            m_rows.push_back(row);
            m_totalWeight += row.weight;
        }
}

OpenRows::Group OpenRows::draw(Random& random) const {
    double remaining = random.unit() * m_totalWeight;
    const auto row = std::find_if(m_rows.begin(), m_rows.end() - 1, [&](const SpawnRow& candidate) {
        return (remaining -= candidate.weight) < 0;
    });
    return {row->species, row->group.low + random.below(row->group.high - row->group.low + 1)};
}

} // namespace fauna
