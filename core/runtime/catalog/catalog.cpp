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

const PalettePlan& homePalette(const Catalog& catalog, std::string_view speciesId) {
    for (const BiomePlan& biome : catalog.biomes)
        if (spawnsIn(*biome.source, speciesId))
            return biome.palette;
    if (!catalog.biomes.empty())
        return catalog.biomes.front().palette;
    return catalog.palettes.empty() ? catalog.defaultPalette : catalog.palettes.front();
}

} // namespace fauna
