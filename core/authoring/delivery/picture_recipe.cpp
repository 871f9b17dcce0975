#include "delivery/picture_recipe.h"

#include "catalog/compile.h"
#include "edits/entity_edits.h"
#include "load/pack_source.h"
#include "modelling/palette_edits.h"
#include "save/pack_export.h"

namespace fauna {
namespace {

constexpr std::string_view recipeKeyword = "Faunakit recipe", pinName = "pictured";

} // namespace

PngText recipeOf(const Catalog& catalog, const SpeciesPlan& species, const Specimen& specimen) {
    Pack pack;
    Species alone = *species.source;
    alone.eats = {};
    alone.relations = {};
    alone.pins = {{std::string(pinName), specimen}};
    std::erase_if(alone.touchUps, [&](const TouchUp& touchUp) {
        const Specimen* pin = species.source->pins.find(touchUp.pin);
        return pin == nullptr || *pin != specimen;
    });
    for (TouchUp& touchUp : alone.touchUps)
        touchUp.pin = pinName;
    pack.species[species.id] = alone;
    pack.kits[alone.kit] = species.kit->source;
    for (const std::string& gait : alone.gaits / species.kit->source->gaits)
        pack.gaits[gait] = catalog.pack.gaits.at(gait);
    const PalettePlan& palette = defaultBiomePalette(catalog);
    Palette inks = *palette.source;
    for (const auto& other : catalog.pack.palettes)
        for (const auto& ramp : other.second->ramps)
            inks.ramps[ramp.first] = namedInks(inks, *palette.ramps.find(ramp.first));
    pack.palettes[palette.id.empty() ? "default" : palette.id] = inks;
    // The pack's own terrains make no difference to the picture.
    for (const auto& terrain : catalog.pack.terrains)
        eraseWithUses(pack, {Section::Terrains, terrain.first});
    return {std::string(recipeKeyword), exportText(pack)};
}

std::optional<PictureRecipe> recipeIn(std::string_view bytes) {
    const std::optional<std::string> text = textInPng(bytes, recipeKeyword);
    Pack pack = text ? packOf(readExport({"recipe", *text})) : Pack{};
    const Specimen* pin = pack.species.size() == 1 && compile(pack)
                              ? pack.species.begin()->second->pins.find(pinName)
                              : nullptr;
    return pin != nullptr ? std::optional(PictureRecipe{pack, *pin}) : std::nullopt;
}

bool looksAsPictured(const Pack& pack, const PictureRecipe& recipe) {
    const auto looksOf = [&](const Pack& owner) {
        const Species& species = *owner.species.at(recipe.species());
        return std::tuple(species.scaleByMass ? species.massKg : 0, species.size, species.coat,
                          species.countershading, species.patterns);
    };
    return looksOf(pack) == looksOf(recipe.pack) &&
           sameEntity(pack, recipe.pack, {Section::Kits, recipe.pack.kits.begin()->first});
}

std::string addRecipe(Pack& pack, PictureRecipe recipe) {
    const bool needsRamps =
        !recipe.pack.palettes.empty() && !recipe.pack.palettes.begin()->second->ramps.empty();
    std::string id;
    for (const Section section : {Section::Palettes, Section::Gaits, Section::Kits, Section::Species})
        for (const std::string& own :
             section != Section::Palettes || needsRamps ? idsOf(recipe.pack, section) : Names()) {
            id = sameEntity(pack, recipe.pack, {section, own}) ? own : freeId(pack, section, own);
            if (id != own)
                renameEntity(recipe.pack, {section, own}, id);
            setEntity(pack, {section, id}, entityTree(recipe.pack, {section, id}));
        }
    return id;
}

} // namespace fauna
