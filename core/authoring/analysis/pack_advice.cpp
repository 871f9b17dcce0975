#include "analysis/pack_advice.h"

#include "analysis/category_advice.h"
#include "analysis/coat_advice.h"
#include "analysis/spawn_goals.h"
#include "analysis/spawn_odds.h"
#include "analysis/touch_up_checks.h"
#include "populations/verdicts.h"
#include "render/frame_palette.h"
#include "render/sprite.h"

#include <set>

namespace fauna {

namespace {

/// A pack with no biome yet is left in peace.
Diagnostics adviceOnHomeless(const Catalog& catalog, const std::atomic_bool& cancelled) {
    std::set<std::string> housed, listed;
    for (const BiomePlan& biome : catalog.biomes) {
        if (cancelled)
            return {};
        for (const auto& odds : yearRoundOdds(catalog, biome))
            housed.insert(odds.first);
        for (const Spawn& row : biome.source->spawns)
            listed.insert(row.species);
    }
    Diagnostics advice;
    for (const SpeciesPlan& species : catalog.species)
        if (!catalog.biomes.empty() && !housed.contains(species.id))
            advice.push_back({Severity::Warning,
                              inQuotes(species.id) + " can spawn nowhere; " +
                                  (listed.contains(species.id) ? "ask why in a biome that lists it"
                                                               : "add it to a biome's table"),
                              {"species", species.id}});
    return advice;
}

Diagnostics adviceOnScenery(const Pack& pack, const BiomePlan& biome) {
    Diagnostics advice;
    for (const auto& entry : biome.source->scenery)
        if (pack.kits.at(entry.first)->growsOn.empty())
            advice.push_back(
                {Severity::Warning,
                 "the kit " + inQuotes(entry.first) +
                     " is not scenery, so it does not grow here; give it `grows_on`, or remove it",
                 {"biomes", biome.id, "scenery", entry.first}});
    return advice;
}

/// One look is enough to catch a species that is plainly too large. `checkHealth` tries every frame.
Diagnostics adviceOnSize(const Catalog& catalog, const SpeciesPlan& species) {
    const Rig rig =
        buildRig(species, drawSpecimen(species, 1), std::max(1.0, catalog.pack.settings->sceneScale));
    if (!isClipped(paintSprite(rig, Facing::East, {}, defaultBiomePalette(catalog)).image.box()))
        return {};
    return {{Severity::Warning,
             "it is too large for a sprite, so it is cut off; lower its size",
             {"species", species.id, "size"}}};
}

/// A world of all the biomes has one table of inks, which the palettes fill in turn.
Diagnostics adviceOnInkCount(const Catalog& catalog) {
    std::vector<const BiomePlan*> biomes;
    for (const BiomePlan& biome : catalog.biomes)
        biomes.push_back(&biome);
    const std::vector<PalettePlan> shown = palettesOfFrame(biomes, Season::Summer);
    Diagnostics advice;
    for (std::size_t i = 0; i < biomes.size(); ++i)
        if (shown[i].coloursAt(Period::Day).size() < biomes[i]->palette.coloursAt(Period::Day).size())
            advice.push_back({Severity::Warning,
                              "a world of all the biomes has room for 120 extra inks, so it would draw this "
                              "one in eight; let some biomes share a palette",
                              {"biomes", biomes[i]->id, "palette"}});
    return advice;
}

} // namespace

Diagnostics adviceOn(const Catalog& catalog, const std::atomic_bool& cancelled) {
    Diagnostics advice = missedGoals(catalog, cancelled);
    append(advice, adviceOnCategories(catalog));
    append(advice, adviceOnInkCount(catalog));
    append(advice, adviceOnHomeless(catalog, cancelled));
    for (int i = 0; i < countOf(catalog.species) && !cancelled; ++i) {
        append(advice, adviceOnCoat(catalog, catalog.species[i]));
        append(advice, adviceOnTouchUps(catalog, catalog.species[i]));
        append(advice, adviceOnSize(catalog, catalog.species[i]));
    }
    for (int i = 0; i < countOf(catalog.biomes) && !cancelled; ++i) {
        append(advice, adviceOnScenery(catalog.pack, catalog.biomes[i]));
        append(advice, adviceOnLookAlikes(catalog, catalog.biomes[i]));
        append(advice, adviceOnPopulations(catalog, catalog.biomes[i]));
    }
    return advice;
}

} // namespace fauna
