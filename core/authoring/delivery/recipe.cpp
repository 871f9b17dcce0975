#include "delivery/recipe.h"

#include "catalog/compile.h"
#include "edits/entities.h"
#include "load/source.h"
#include "save/export.h"

#include <zlib.h>

namespace fauna {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view pngSignature = "\x89PNG\r\n\x1a\n", pinName = "pictured";
/// An international text chunk: its keyword, then no compression, language or translation.
constexpr std::string_view chunkOpening = "iTXtFaunakit recipe\0\0\0\0\0"sv;
constexpr std::size_t chunkOverhead = 12, headerEnd = pngSignature.size() + chunkOverhead + 13;

std::string bigEndian(std::size_t value) {
    return {static_cast<char>(value >> 24), static_cast<char>(value >> 16), static_cast<char>(value >> 8),
            static_cast<char>(value)};
}

std::optional<std::string_view> recipeText(std::string_view bytes) {
    for (std::size_t at = pngSignature.size();
         bytes.starts_with(pngSignature) && at + chunkOverhead <= bytes.size();) {
        std::size_t size = 0;
        for (const char byte : bytes.substr(at, 4))
            size = size << 8 | static_cast<unsigned char>(byte);
        if (const std::string_view chunk = bytes.substr(at + 4, size + 4); chunk.starts_with(chunkOpening))
            return chunk.substr(chunkOpening.size());
        at += size + chunkOverhead;
    }
    return std::nullopt;
}

} // namespace

std::string withRecipe(std::string png, const Catalog& catalog, const SpeciesPlan& species,
                       const Specimen& specimen) {
    Pack pack;
    Species alone = *species.source;
    alone.eats = {};
    alone.relations = {};
    alone.pins = {{std::string(pinName), specimen}};
    pack.species[species.id] = alone;
    pack.kits[alone.kit] = species.kit->source;
    for (const std::string& gait : alone.gaits / species.kit->source->gaits)
        pack.gaits[gait] = catalog.pack.gaits.at(gait);
    const PalettePlan& palette = usualPalette(catalog);
    Palette inks = *palette.source;
    for (const auto& other : catalog.pack.palettes)
        for (const auto& ramp : other.second->ramps)
            inks.ramps[ramp.first] = *palette.ramps.find(ramp.first);
    pack.palettes[palette.id.empty() ? "default" : palette.id] = inks;

    const std::string chunk = std::string(chunkOpening) + exportText(pack);
    const uLong check =
        crc32(0, reinterpret_cast<const Bytef*>(chunk.data()), static_cast<uInt>(chunk.size()));
    return png.insert(headerEnd, bigEndian(chunk.size() - 4) + chunk + bigEndian(check));
}

std::optional<Recipe> recipeIn(std::string_view bytes) {
    const std::optional<std::string_view> text = recipeText(bytes);
    Pack pack = text ? packOf(readExport({"recipe", std::string(*text)})) : Pack{};
    const Specimen* pin = pack.species.size() == 1 && compile(pack)
                              ? pack.species.begin()->second->pins.find(pinName)
                              : nullptr;
    return pin != nullptr ? std::optional(Recipe{pack, *pin}) : std::nullopt;
}

std::string addRecipe(Pack& pack, Recipe recipe) {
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
