#include "catalog/biome_plan.h"

#include "base/sorting.h"

namespace fauna {
namespace {

ByTerrain byTerrain(const IdMap<double>& values, double scale) {
    ByTerrain table{};
    for (const auto& [kind, value] : values)
        table[static_cast<std::size_t>(choiceNamed<TerrainKind>(kind))] = value * scale;
    return table;
}

/// Sums in TerrainKind's order, so that the order in the file changes no bit.
double totalOf(const IdMap<double>& terrain) {
    double total = 0;
    for (const double share : byTerrain(terrain, 1))
        total += share;
    return total;
}

std::vector<Scenery> planScenery(const Catalog& catalog, const Biome& biome) {
    std::vector<Scenery> scenery;
    for (const auto& [id, kit] : catalog.pack.kits) {
        const double* abundance = biome.scenery.find(id);
        if (!kit->growsOn.empty() && (abundance != nullptr || !kit->onlyIfListed))
            scenery.push_back(
                {std::make_shared<const SpeciesPlan>(planSpecies(catalog, id, Species{.kit = id})),
                 byTerrain(kit->growsOn, biome.vegetation * (abundance != nullptr ? *abundance : 1))});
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
            .habitat = ownOr(spawn.habitat, species.habitat),
            .hasTags = std::all_of(tags.begin(), tags.end(),
                                   [&](const std::string& tag) { return indexOf(biome.tags, tag) >= 0; }),
            .hasPopulation = population == nullptr || !population->start ||
                             *population->start * animalsPerUnitOf(ecology) >= 1};
}

Category& categoryNamed(BiomePlan& plan, const std::string& name) {
    for (Category& category : plan.categories)
        if (category.name == name)
            return category;
    const int* cap = plan.source->caps.find(name);
    return plan.categories.emplace_back(Category{name, cap != nullptr ? *cap : defaultCap, {}});
}

} // namespace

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
                   .shares = byTerrain(biome->terrain, 1),
                   .terrain = {},
                   .scenery = planScenery(catalog, *biome),
                   .categories = {},
                   .warnings = {}};
    const double total = totalOf(biome->terrain);
    for (std::size_t kind = 0; kind < plan.shares.size(); ++kind) {
        plan.shares[kind] /= total;
        if (plan.shares[kind] > 0)
            plan.terrain.add(static_cast<TerrainKind>(kind));
    }

    const auto land = static_cast<TerrainKind>(std::max_element(plan.shares.begin(), plan.shares.end() - 1) -
                                               plan.shares.begin());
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
