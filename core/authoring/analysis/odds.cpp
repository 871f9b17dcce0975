#include "analysis/odds.h"

namespace fauna {

std::vector<SpeciesOdds> oddsOf(const Catalog& catalog, const BiomePlan& biome, Moment moment) {
    const auto animalWeight = [](const SpawnRow& row) {
        return row.weight * (row.group.low + row.group.high) / 2;
    };
    std::vector<SpeciesOdds> odds;
    for (const Category& category : biome.categories) {
        std::map<int, std::size_t> entryOf;
        for (const SpawnRow& row : category.rows)
            if (entryOf.emplace(row.species, odds.size()).second)
                odds.push_back({catalog.species[row.species].id, category.name, {}});

        const OpenRows open(catalog, biome, category, moment);
        double allAnimals = 0;
        for (const SpawnRow& row : open.rows())
            allAnimals += animalWeight(row);
        for (const SpawnRow& row : open.rows()) {
            Shares& shares = odds[entryOf.at(row.species)].shares;
            shares.groups += row.weight / open.totalWeight();
            shares.animals += animalWeight(row) / allAnimals;
        }
    }
    return odds;
}

} // namespace fauna
