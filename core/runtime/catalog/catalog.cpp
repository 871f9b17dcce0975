#include "catalog/catalog.h"

#include "pack/entity.h"

namespace fauna {

SetOf<TerrainKind> whereItCanMove(Movement movement) {
    SetOf<TerrainKind> kinds;
    for (std::size_t i = 0; i < terrainNames.size(); ++i) {
        const auto kind = static_cast<TerrainKind>(i);
        if (movement == Movement::Fly || (movement == Movement::Swim) == (kind == TerrainKind::Water))
            kinds.add(kind);
    }
    return kinds;
}

Diagnostic unknownEntity(const Pack& pack, Section section, std::string_view id) {
    return {.message = "there is no " + std::string(nounOf(section)) + " " + inQuotes(id) + "; " +
                       suggestion(id, idsOf(pack, section))};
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
    std::vector<GaitPlan> gaits;
    for (const std::string& gait : species->gaits.empty() ? kit->source->gaits : species->gaits)
        gaits.push_back({gait, catalog.pack.gaits.at(gait)});
    if (gaits.empty())
        gaits.push_back({"move", Gait{}});
    return {.id = id,
            .source = species,
            .kit = kit,
            .gaits = std::move(gaits),
            .active = SetOf<Period>(species->active),
            .seasons = SetOf<Season>(species->seasons),
            .habitat = species->habitat.empty() ? whereItCanMove(kit->source->moves)
                                                : SetOf<TerrainKind>(species->habitat)};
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
