#include "document/showcase.h"

namespace fauna {
namespace {

std::optional<SpeciesPlan> speciesForGait(const Catalog& catalog, const std::string& id) {
    const auto gait = catalog.pack.gaits.find(id);
    if (gait == catalog.pack.gaits.end())
        return std::nullopt;
    const auto suitability = [&](const SpeciesPlan& species) {
        const bool hasIt = std::any_of(species.gaits.begin(), species.gaits.end(),
                                       [&](const GaitPlan& own) { return own.id == id; });
        const int phases = countOf(gait->second->footPhases);
        const bool fits = species.kit->feet > 0 && (phases == 0 || phases == species.kit->feet);
        const bool isInPreview =
            defaultBiome(catalog) != nullptr && spawnsIn(*defaultBiome(catalog)->source, species.id);
        return std::tuple(species.gaits.front().id == id, hasIt, fits, isInPreview);
    };
    const auto best = std::max_element(
        catalog.species.begin(), catalog.species.end(),
        [&](const SpeciesPlan& a, const SpeciesPlan& b) { return suitability(a) < suitability(b); });
    if (best == catalog.species.end())
        return std::nullopt;
    return movingIn(catalog, *best, id);
}

std::optional<SpeciesPlan> speciesFor(const Catalog& catalog, const EntityRef& entity) {
    if (entity.section == Section::Gaits)
        return speciesForGait(catalog, entity.id);
    if (entity.section == Section::Kits) {
        if (!catalog.kits.contains(entity.id))
            return std::nullopt;
        return planSpecies(catalog, entity.id,
                           Species{.name = catalog.pack.kits.at(entity.id)->name, .kit = entity.id});
    }
    std::string id = entity.id;
    if (entity.section != Section::Species) {
        const BiomePlan* biome = entity.section == Section::Biomes ? findPlan(catalog.biomes, id) : nullptr;
        biome = biome != nullptr ? biome : defaultBiome(catalog);
        id = biome != nullptr && !biome->source->spawns.empty() ? biome->source->spawns.front().species : "";
    }
    const SpeciesPlan* species = findPlan(catalog.species, id);
    return species != nullptr ? std::optional(*species) : std::nullopt;
}

} // namespace

std::optional<Showcase> showcaseFor(const Catalog& catalog, const EntityRef& entity) {
    std::optional<SpeciesPlan> species = speciesFor(catalog, entity);
    if (!species)
        return std::nullopt;
    const PalettePlan* own =
        entity.section == Section::Palettes ? findPlan(catalog.palettes, entity.id) : nullptr;
    return Showcase{*species, own != nullptr ? *own : defaultBiomePalette(catalog)};
}

SpeciesPlan movingIn(const Catalog& catalog, SpeciesPlan species, const std::string& gaitId) {
    std::erase_if(species.gaits, [&](const GaitPlan& own) {
        return own.id == gaitId || !catalog.pack.gaits.contains(own.id);
    });
    species.gaits.insert(species.gaits.begin(), {gaitId, catalog.pack.gaits.at(gaitId)});
    return species;
}

} // namespace fauna
