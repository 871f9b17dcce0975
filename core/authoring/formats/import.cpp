#include "formats/import.h"

#include "base/encoding.h"

#include "formats/dwarf/dwarf_import.h"
#include "formats/palette_proposal.h"

#include <filesystem>

namespace fauna {
namespace {

bool livesInWater(std::string_view category) {
    return category.find("water") != std::string_view::npos || category == "axolotls";
}

/// The game's own animals go by their bare names.
std::string speciesIdOf(std::string_view entity) {
    constexpr std::string_view vanilla = "minecraft:";
    return toId(entity.starts_with(vanilla) ? entity.substr(vanilla.size()) : entity);
}

/// The file gives only a climate. The thresholds are the game's own for snow, and guesses otherwise.
IdMap<double> guessTerrain(const MinecraftFile& file) {
    const double temperature = file.temperature.value_or(0.8), downfall = file.downfall.value_or(0.4);
    if (temperature < 0.15)
        return {{"snow", 75}, {"rock", 8}, {"forest", 10}, {"water", 7}};
    if (temperature >= 1.5 && downfall < 0.1)
        return {{"sand", 85}, {"rock", 11}, {"water", 4}};
    if (downfall >= 0.6)
        return {{"grass", 35}, {"forest", 55}, {"water", 10}};
    return {{"grass", 78}, {"forest", 12}, {"water", 10}};
}

class Importer {
public:
    Importer(Pack& pack, Imported& result, IdMap<DwarfFile>& raws, const std::string& fileName,
             const Shared<Kit>& placeholder)
        : m_pack(pack), m_result(result), m_raws(raws), m_fileName(fileName),
          m_id(toId(repairUtf8(std::filesystem::path(fileName).stem().string()))),
          m_placeholder(placeholder) {}

    void operator()(const PaletteFile& file) {
        std::vector<Colour> colours;
        for (const PaletteFile::Entry& entry : file.entries)
            if (entry.alpha > 0 && std::find(colours.begin(), colours.end(), entry.colour) == colours.end())
                colours.push_back(entry.colour);
        if (colours.empty()) {
            note("every colour is transparent; give the palette some opaque ones", Severity::Error);
            return;
        }
        if (colours.size() < file.entries.size())
            note(std::to_string(file.entries.size() - colours.size()) +
                 " repeated or transparent entries were left out");
        if (std::any_of(file.entries.begin(), file.entries.end(),
                        [](const auto& entry) { return entry.alpha % 255 != 0; }))
            note("inks are opaque, so partly transparent colours lost their alpha");
        if (colours.size() != inkNames.size())
            note("it has " + std::to_string(colours.size()) + " colours, so " +
                 (colours.size() > inkNames.size() ? "the eight that best suit the inks' jobs were taken; "
                                                     "drag any of the spares onto an ink to use it instead"
                                                   : "some do two of the eight jobs"));
        Palette palette = proposePalette(colours);
        palette.name = file.name;
        add(Section::Palettes, m_pack.palettes, std::move(palette));
    }

    void operator()(const SeriesFile&) {
        m_result.notes.push_back({.message = "a series is not kept in a pack; drop it on a biome's "
                                             "Populations page to lay it over the chart",
                                  .file = m_fileName});
    }

    /// Raws share their biomes, so they wait until all have been read.
    void operator()(const DwarfFile& file) { m_raws[m_fileName] = file; }

    void operator()(const MinecraftFile& file) {
        if (!file.modifierType.empty() && file.spawns.empty())
            return;
        Biome biome{.palette = commonestPalette(), .terrain = guessTerrain(file)};
        for (const MinecraftFile::Spawn& spawn : file.spawns)
            addSpawn(biome, spawn);
        add(Section::Biomes, m_pack.biomes, std::move(biome));

        note("the file has no terrain, caps, hours or diets; terrain was guessed from its climate, and caps "
             "set to fit one screen");
        if (!file.modifierType.empty())
            note("a modifier's targets (" + joined(file.biomes, ", ") +
                 ") cannot be resolved, so its rows are in a biome of their own");
        if (!file.spawnCosts.empty())
            note("spawn_costs, a spacing rule, was not carried over");
        if (file.creatureSpawnProbability)
            note("the creature spawn probability was not carried over; set the biome's caps instead");
    }

private:
    void note(std::string message, Severity severity = Severity::Note) {
        m_result.notes.push_back({.severity = severity, .message = std::move(message), .file = m_fileName});
    }

    template <class T> void add(Section section, Entities<T>& entities, T value) {
        const auto existing = entities.find(m_id);
        const bool isRepeat = existing != entities.end() && *existing->second == value;
        const EntityRef& added = m_result.entities.emplace_back(
            EntityRef{section, isRepeat ? m_id : freeId(m_pack, section, m_id)});
        if (isRepeat)
            note("the pack already has this as " + added.text());
        else if (added.id != m_id)
            note("the id " + inQuotes(m_id) + " is taken, so this is " + added.text());
        entities.emplace(added.id, std::move(value));
    }

    /// The palette that the pack's biomes use most.
    [[nodiscard]] std::string commonestPalette() const {
        std::map<std::string, int> uses;
        for (const auto& biome : m_pack.biomes)
            ++uses[biome.second->palette];
        const auto most = std::max_element(uses.begin(), uses.end(),
                                           [](const auto& a, const auto& b) { return a.second < b.second; });
        return most != uses.end() ? most->first : "";
    }

    void addSpawn(Biome& biome, const MinecraftFile::Spawn& spawn) {
        constexpr int largestGroup = 10000, creatureCap = 45, otherCap = 18;
        const std::string id = speciesIdOf(spawn.id);
        if (!m_pack.species.contains(id))
            addPlaceholder(id, spawn);
        const std::string& own = m_pack.species.at(id)->category;
        const std::string& category = spawn.category.empty() ? own : spawn.category;
        const Interval<int> group{std::clamp(spawn.min, 1, largestGroup),
                                  std::clamp(spawn.max, 1, largestGroup)};
        if (group != Interval<int>{spawn.min, spawn.max})
            note("groups of " + inQuotes(spawn.id) + " were kept between 1 and " +
                 std::to_string(largestGroup));
        biome.spawns.push_back({.species = id,
                                .weight = spawn.weight,
                                .group = group,
                                .category = category == own ? "" : category});
        biome.caps[category] =
            std::max({biome.caps[category], category == "creature" ? creatureCap : otherCap, group.high});
    }

    /// Each takes the next option of every slot, so that they can be told apart.
    void addPlaceholder(const std::string& id, const MinecraftFile::Spawn& spawn) {
        const Shared<Kit>& kit = m_pack.kits.emplace(placeholderId, m_placeholder).first->second;
        Species species{.name = asWords(toId(spawn.id.substr(spawn.id.find(':') + 1))),
                        .kit = std::string(placeholderId)};
        if (!spawn.category.empty())
            species.category = spawn.category;
        if (livesInWater(spawn.category))
            species.habitat = {TerrainKind::Water};
        const auto earlier = std::ranges::count(m_pack.species, placeholderId,
                                                [](const auto& other) { return other.second->kit; });
        for (const auto& [slotId, slot] : kit->slots)
            if (!slot.options.empty())
                species.slots[slotId][(slot.options.begin() + earlier % countOf(slot.options))->first] = 1;
        m_pack.species.emplace(id, std::move(species));
        note(inQuotes(spawn.id) + " has no species yet, so species/" + id +
             " is a placeholder; give it a kit");
    }

    Pack& m_pack;
    Imported& m_result;
    IdMap<DwarfFile>& m_raws;
    const std::string& m_fileName;
    std::string m_id;
    const Shared<Kit>& m_placeholder;
};

} // namespace

Imported importAll(Pack& pack, const Names& paths, const FileReader& read, const Shared<Kit>& placeholder) {
    Pack edited = pack;
    Imported imported;
    IdMap<DwarfFile> raws;
    for (const std::string& path : paths) {
        Result<std::string> bytes = read(path);
        const Result<OutsideFile> file =
            bytes ? readOutsideFile(path, *bytes, read, paths) : Failure{std::move(bytes.problems)};
        append(imported.notes, file.problems);
        if (file)
            std::visit(Importer(edited, imported, raws, path, placeholder), *file);
    }
    const Imported creatures = importDwarfFiles(edited, raws, placeholder);
    imported.entities.insert(imported.entities.end(), creatures.entities.begin(), creatures.entities.end());
    append(imported.notes, creatures.notes);
    if (hasErrors(imported.notes)) {
        std::erase_if(imported.notes, [](const Diagnostic& note) { return note.severity == Severity::Note; });
        return {{}, std::move(imported.notes)};
    }
    pack = std::move(edited);
    return imported;
}

} // namespace fauna
