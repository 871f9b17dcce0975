#include "catalog/catalog.h"

#include "pack/entity.h"

namespace fauna {
namespace {

/// For a way of moving for which a species names no gait. It has no id, so it adds no clip of its own.
GaitPlan stockGaitFor(Movement mode) {
    static const Shared<Gait> walking{Gait{.mode = Movement::Walk}};
    static const Shared<Gait> paddling{
        Gait{.mode = Movement::Swim, .stride = 1.2, .cadence = 1.2, .bob = 0.03, .frames = 6}};
    static const Shared<Gait> flapping{Gait{.mode = Movement::Fly, .stride = 3, .cadence = 2, .frames = 6}};
    if (mode == Movement::Swim)
        return {"", paddling};
    return {"", mode == Movement::Fly ? flapping : walking};
}

/// The gaits that a species names for the ways that it has, with those of its usual way first.
void planGaits(const Pack& pack, SpeciesPlan& plan) {
    const Kit& kit = *plan.kit->source;
    for (const Movement mode : kit.moves) {
        if (!plan.moves.has(mode))
            continue;
        for (const std::string& id : plan.source->gaits.empty() ? kit.gaits : plan.source->gaits)
            if (const Shared<Gait>& gait = pack.gaits.at(id); plan.modeOf(*gait) == mode)
                plan.gaits.push_back({id, gait});
        if (plan.gaitFor(mode) < 0)
            plan.gaits.push_back(mode == kit.usualMode() ? GaitPlan{"move", Gait{}} : stockGaitFor(mode));
    }
}

/// The water is among it for a walker that swims too.
TerrainSet passableGroundOf(const TerrainTable& terrains, const SpeciesPlan& plan) {
    const bool isAmphibious = plan.usualMode() == Movement::Walk && plan.moves.has(Movement::Swim);
    return whereItCanMove(terrains, isAmphibious ? Movement::Fly : plan.usualMode());
}

} // namespace

int SpeciesPlan::gaitFor(Movement mode) const {
    const auto found = std::find_if(gaits.begin(), gaits.end(),
                                    [&](const GaitPlan& plan) { return modeOf(*plan.gait) == mode; });
    return found != gaits.end() ? static_cast<int>(found - gaits.begin()) : -1;
}

TerrainSet whereItCanMove(const TerrainTable& terrains, Movement movement) {
    const TerrainSet land = terrains.with(&Terrain::walk).withoutWater(),
                     swum = terrains.with(&Terrain::swim);
    if (movement == Movement::Fly)
        return land.unitedWith(swum).unitedWith(terrains.with(&Terrain::wade));
    return movement == Movement::Swim ? swum : land;
}

TerrainSet habitatNamed(const TerrainTable& terrains, const SpeciesPlan& species, const Names& ids) {
    TerrainSet possible = species.passable.unitedWith(whereItCanMove(terrains, Movement::Walk));
    if (species.usualMode() != Movement::Swim)
        possible = possible.unitedWith(terrains.with(&Terrain::wade));
    return terrains.namedOrLike(ids).sharedWith(possible);
}

Diagnostic unknownEntity(const Pack& pack, Section section, std::string_view id) {
    return {.message = "there is no " + std::string(nounOf(section)) + " " + inQuotes(id) + "; " +
                       suggestion(id, nameableIdsOf(pack, section))};
}

bool looksTheSame(const SpeciesPlan& a, const SpeciesPlan& b) {
    return a.source == b.source && a.kit->source == b.kit->source &&
           std::equal(a.gaits.begin(), a.gaits.end(), b.gaits.begin(), b.gaits.end(),
                      [](const GaitPlan& x, const GaitPlan& y) { return x.gait == y.gait; });
}

std::string misfitOf(std::string_view id, const Gait& gait, const KitPlan& kit) {
    const int phases = countOf(gait.footPhases);
    if (phases == 0 || kit.feet == 0 || phases == kit.feet)
        return {};
    return "the gait " + inQuotes(id) + " has " + std::to_string(phases) + " foot phases but this body has " +
           std::to_string(kit.feet) + " feet; choose another gait, or empty its foot_phases";
}

SpeciesPlan planSpecies(const Catalog& catalog, const std::string& id, const Shared<Species>& species) {
    const std::shared_ptr<const KitPlan>& kit = catalog.kits.at(species->kit);
    SpeciesPlan plan{.id = id,
                     .source = species,
                     .kit = kit,
                     .gaits = {},
                     .active = SetOf<Period>(species->active),
                     .seasons = SetOf<Season>(species->seasons),
                     .habitat = {},
                     .passable = {},
                     .moves = SetOf<Movement>(species->moves.empty() ? kit->source->moves : species->moves)};
    planGaits(catalog.pack, plan);
    plan.passable = passableGroundOf(*catalog.terrains, plan);
    plan.habitat =
        species->habitat.empty() ? plan.passable : habitatNamed(*catalog.terrains, plan, species->habitat);
    return plan;
}

const BiomePlan* defaultBiome(const Catalog& catalog) {
    const BiomePlan* named = findPlan(catalog.biomes, catalog.pack.settings->firstBiome);
    return named != nullptr || catalog.biomes.empty() ? named : &catalog.biomes.front();
}

const PalettePlan& defaultBiomePalette(const Catalog& catalog) {
    if (const BiomePlan* biome = defaultBiome(catalog))
        return biome->palette;
    return catalog.palettes.empty() ? catalog.defaultPalette : catalog.palettes.front();
}

} // namespace fauna
