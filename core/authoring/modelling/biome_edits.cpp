#include "modelling/biome_edits.h"

#include "catalog/biome_plan.h"
#include "edits/entity_edits.h"

#include <cassert>
#include <numeric>

namespace fauna {

void furnishBiome(Pack& pack, const std::string& id, const std::string& palette, const Pack& lender) {
    // The first biome by id is the default, for maps too, and a newcomer must not take that place.
    if (pack.settings->firstBiome.empty() && pack.biomes.size() > 1 && pack.biomes.begin()->first == id)
        pack.settings.update(
            [&](Settings& settings) { settings.firstBiome = std::next(pack.biomes.begin())->first; });
    pack.biomes.at(id).update([&](Biome& biome) {
        biome.terrain = {{"grass", 70}, {"forest", 20}, {"water", 10}};
        biome.palette = pack.palettes.contains(palette) ? palette : "";
    });
    const auto growsByItself = [](const auto& kit) {
        return !kit.second->growsOn.empty() && !kit.second->onlyIfListed;
    };
    if (std::ranges::any_of(pack.kits, growsByItself))
        return;
    for (const auto& kit : lender.kits)
        if (growsByItself(kit))
            borrowEntity(pack, lender, {Section::Kits, kit.first});
}

void growScenery(Pack& pack, const std::string& biome, const std::string& kit, const std::string& terrain,
                 const Pack& lender) {
    // About one tile in twelve, which the eye takes for a grove and walkers can still pass through.
    constexpr double noticeableChance = 0.08;
    borrowEntity(pack, lender, {Section::Kits, kit});
    pack.kits.at(kit).update([&](Kit& own) {
        if (own.growsOn[terrain] == 0)
            own.growsOn[terrain] = noticeableChance;
    });
    pack.biomes.at(biome).update([&](Biome& own) {
        if (own.scenery[kit] == 0)
            own.scenery[kit] = 1;
    });
}

IdMap<Names> sceneryOf(const Catalog& catalog, const BiomePlan& biome) {
    IdMap<Names> growing;
    std::vector<Scenery> commonestFirst = biome.scenery;
    std::ranges::stable_sort(commonestFirst, std::greater(), [&](const Scenery& scenery) {
        return std::inner_product(scenery.chance.begin(), scenery.chance.end(), biome.shares.begin(), 0.0);
    });
    for (const Scenery& scenery : commonestFirst) {
        const SpeciesPlan& plan = (*catalog.scenery)[scenery.kit];
        const ByTerrain chances = catalog.terrains->valuesOrLikeIn(plan.kit->source->growsOn);
        const bool isListed = biome.source->scenery.find(plan.id) != nullptr;
        Names here, elsewhere;
        for (const TerrainIndex terrain : catalog.terrains->all().members())
            if (chances[indexOf(terrain)] > 0 && canGrowOn(*catalog.terrains, terrain, *plan.kit->source))
                (biome.terrain.has(terrain) ? here : elsewhere).push_back(catalog.terrains->idOf(terrain));
        if (isListed || !here.empty())
            growing[plan.id] = here.empty() ? elsewhere : here;
    }
    return growing;
}

Spawn newRowFor(const std::string& species) {
    return {.species = species, .weight = 10};
}

void replaceSpawnRows(Biome& biome, const std::vector<int>& removed, const std::vector<Spawn>& added) {
    std::vector<Spawn>& rows = biome.spawns;
    assert(std::ranges::is_sorted(removed));
    assert(removed.empty() || (removed.front() >= 0 && removed.back() < countOf(rows)));
    // From the last, so that the positions of the others hold.
    std::for_each(removed.rbegin(), removed.rend(), [&](int row) { rows.erase(rows.begin() + row); });
    rows.insert(removed.empty() ? rows.end() : rows.begin() + removed.front(), added.begin(), added.end());
}

std::vector<int> moveSpawnRows(Biome& biome, std::vector<int> rows, int step) {
    if (rows.empty() || rows.front() + step < 0 || rows.back() + step >= countOf(biome.spawns))
        return rows;
    for (int turn = 0; turn < countOf(rows); ++turn) {
        int& row = rows[step < 0 ? turn : countOf(rows) - 1 - turn];
        std::swap(biome.spawns[row], biome.spawns[row + step]);
        row += step;
    }
    return rows;
}

} // namespace fauna
