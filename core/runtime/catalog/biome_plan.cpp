#include "catalog/biome_plan.h"

#include "base/sorting.h"

namespace fauna {
namespace {

std::vector<Scenery> planScenery(const Catalog& catalog, const Biome& biome) {
    std::vector<Scenery> scenery;
    for (int index = 0; index < countOf(*catalog.scenery); ++index) {
        const SpeciesPlan& plan = (*catalog.scenery)[index];
        const Kit& kit = *plan.kit->source;
        const double* abundance = biome.scenery.find(plan.id);
        if (kit.growsOn.empty() || (abundance == nullptr && kit.onlyIfListed))
            continue;
        scenery.push_back({index, catalog.terrains->valuesOrLikeIn(kit.growsOn)});
        const double density = biome.vegetation * (abundance != nullptr ? *abundance : 1);
        for (const TerrainIndex terrain : catalog.terrains->all().members())
            scenery.back().chance[indexOf(terrain)] *=
                canGrowOn(*catalog.terrains, terrain, kit) ? density : 0;
    }
    // Not by id, so that renaming a kit moves no tree.
    sortStably(scenery, [](const Scenery& a, const Scenery& b) {
        return std::lexicographical_compare(a.chance.begin(), a.chance.end(), b.chance.begin(),
                                            b.chance.end());
    });
    return scenery;
}

template <class T> SetOf<T> ownOr(const std::vector<T>& own, SetOf<T> inherited) {
    return own.empty() ? inherited : SetOf<T>(own);
}

SpawnRow planRow(const Catalog& catalog, const Biome& biome, int index) {
    const Spawn& spawn = biome.spawns[index];
    const SpeciesPlan& species = *findPlan(catalog.species, spawn.species);
    const Names& tags = species.source->tags;
    const Ecology& ecology = biome.ecology;
    const Population* population = ecology.species.find(spawn.species);
    return {.spawn = &spawn,
            .index = index,
            .species = static_cast<int>(&species - catalog.species.data()),
            .active = ownOr(spawn.active, species.active),
            .seasons = ownOr(spawn.seasons, species.seasons),
            .habitat = spawn.habitat.empty() ? species.habitat
                                             : habitatNamed(*catalog.terrains, species, spawn.habitat),
            .hasTags = std::all_of(tags.begin(), tags.end(),
                                   [&](const std::string& tag) { return indexOf(biome.tags, tag) >= 0; }),
            .hasPopulation = population == nullptr || !population->start ||
                             *population->start * animalsPerUnitOf(ecology) >= 1};
}

/// Scales the shares to sum to 1. It sums in the table's order, so that the order in the file changes no bit.
void planTerrain(BiomePlan& plan) {
    double total = 0;
    for (const double share : plan.shares)
        total += share;
    for (const TerrainIndex terrain : plan.terrains->all().members()) {
        double& share = plan.shares[indexOf(terrain)];
        share /= total;
        if (share > 0)
            plan.terrain = plan.terrain.unitedWith(plan.terrains->only(terrain));
    }
}

/// The one with the largest share, among those that can be walked on.
TerrainIndex commonestLandOf(const BiomePlan& plan) {
    TerrainIndex commonest{};
    for (const TerrainIndex terrain : whereItCanMove(*plan.terrains, Movement::Walk).members())
        if (plan.shares[indexOf(terrain)] > plan.shares[indexOf(commonest)])
            commonest = terrain;
    return commonest;
}

Category& categoryNamed(BiomePlan& plan, const std::string& name) {
    for (Category& category : plan.categories)
        if (category.name == name)
            return category;
    const int* cap = plan.source->caps.find(name);
    return plan.categories.emplace_back(Category{name, cap != nullptr ? *cap : defaultCap, {}});
}

} // namespace

bool canGrowOn(const TerrainTable& terrains, TerrainIndex terrain, const Kit& kit) {
    return !terrains[terrain].isImpassable() || kit.growsOn.find(terrains.idOf(terrain)) != nullptr;
}

void checkTerrain(const Biome& biome, const Path& path, Diagnostics& problems) {
    if (std::all_of(biome.terrain.begin(), biome.terrain.end(),
                    [](const auto& share) { return share.second == 0; }))
        problems.push_back({.message = "this biome has no ground; give a terrain a share above 0",
                            .path = path / "terrain"});
}

BiomePlan planBiome(const Catalog& catalog, const std::string& id, const Shared<Biome>& biome) {
    const PalettePlan* palette = findPlan(catalog.palettes, biome->palette);
    BiomePlan plan{.id = id,
                   .source = biome,
                   .palette = palette != nullptr ? *palette : catalog.defaultPalette,
                   .terrains = catalog.terrains,
                   .shares = catalog.terrains->valuesIn(biome->terrain),
                   .terrain = {},
                   .scenery = planScenery(catalog, *biome),
                   .categories = {},
                   .warnings = {}};
    planTerrain(plan);
    const TerrainIndex land = commonestLandOf(plan);
    if (plan.palette.inkOf(std::exchange(plan.palette.land, land)) != plan.palette.inkOf(land))
        plan.palette = inSeason(std::move(plan.palette), Season::Summer);

    const Path table{"biomes", id, "spawns"};
    bool anyWeight = false;
    for (int i = 0; i < countOf(biome->spawns); ++i) {
        const Spawn& spawn = biome->spawns[i];
        const SpawnRow row = planRow(catalog, *biome, i);
        categoryNamed(plan,
                      spawn.category.empty() ? catalog.species[row.species].source->category : spawn.category)
            .rows.push_back(row);
        anyWeight = anyWeight || spawn.weight > 0;
        if (spawn.weight > 0 && !row.habitat.overlaps(plan.terrain))
            plan.warnings.push_back({Severity::Warning,
                                     inQuotes(spawn.species) +
                                         " never spawns here, as the biome has none of its habitat; "
                                         "add that terrain, or widen its habitat",
                                     table / i});
    }
    if (!biome->spawns.empty() && !anyWeight)
        plan.warnings.push_back(
            {Severity::Warning, "every weight is 0, so this biome is empty; raise one", table});
    return plan;
}

} // namespace fauna
