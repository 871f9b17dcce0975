#include "formats/file_importer.h"

#include "base/utf8_text.h"
#include "formats/palette_proposal.h"
#include "formats/tiled/level_import.h"
#include "modelling/clipping.h"
#include "modelling/palette_edits.h"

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

/// The game's oceans and rivers list monsters and bats too, so only animals count.
bool isMostlyWater(const MinecraftFile& file, const std::string& id) {
    const auto has = [&](const auto& isOfKind) {
        return std::ranges::any_of(file.spawns, isOfKind, &MinecraftFile::Spawn::category);
    };
    const Names words = split(id, '_');
    const bool isNamedSo =
        indexOf(words, "ocean") >= 0 || indexOf(words, "river") >= 0 || indexOf(words, "sea") >= 0;
    const bool hasSwimmers = has([](const std::string& category) { return category.starts_with("water"); });
    return isNamedSo ||
           (hasSwimmers && !has([](const std::string& category) { return category == "creature"; }));
}

/// The file gives only a climate. The thresholds are the game's own for snow, and guesses otherwise.
IdMap<double> guessTerrain(const MinecraftFile& file, const std::string& id) {
    const double temperature = file.temperature.value_or(0.8), downfall = file.downfall.value_or(0.4);
    if (isMostlyWater(file, id))
        return {{"water", 85}, {temperature < 0.15 ? "snow" : "sand", 11}, {"rock", 4}};
    if (temperature < 0.15)
        return {{"snow", 75}, {"rock", 8}, {"forest", 10}, {"water", 7}};
    if (temperature >= 1.5 && downfall < 0.1)
        return {{"sand", 85}, {"rock", 11}, {"water", 4}};
    if (downfall >= 0.6)
        return {{"grass", 35}, {"forest", 55}, {"water", 10}};
    return {{"grass", 78}, {"forest", 12}, {"water", 10}};
}

} // namespace

/// A file's name may hold any bytes, but an id is text.
std::string idOfFile(const std::string& path) {
    const std::string stem = std::filesystem::path(path).stem().string();
    std::string ascii = stem;
    std::ranges::replace_if(ascii, std::not_fn(isAscii), '_');
    return toId(isUtf8(stem) ? stem : ascii);
}

FileImporter::FileImporter(Pack& pack, EntityPlacer& placer, const Shared<Kit>& placeholder,
                           const Pack& lender, std::string fileName)
    : m_pack(pack), m_placer(placer), m_placeholder(placeholder), m_lender(lender),
      m_fileName(std::move(fileName)), m_id(idOfFile(m_fileName)) {}

void FileImporter::note(std::string message, Severity severity) {
    result.notes.push_back({.severity = severity, .message = std::move(message), .file = m_fileName});
}

template <class T> void FileImporter::add(Section section, Entities<T>& entities, T value) {
    const auto [entity, outcome] = m_placer.place(section, entities, m_id, std::move(value));
    result.entities.push_back(entity);
    if (outcome == ImportOutcome::AlreadyThere)
        note("the pack already has this as " + entity.text());
    else if (outcome == ImportOutcome::Numbered)
        note("the id " + inQuotes(m_id) + " is taken, so this is " + entity.text() +
             "; --replace takes the id over");
    else if (outcome == ImportOutcome::Replaced)
        note("this replaced " + entity.text());
}

void FileImporter::addPalette(const PaletteFile& file, int inkLimit) {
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
    const std::string count = "it has " + std::to_string(colours.size()) + " colours, so ";
    if (countOf(colours) < jobCount)
        note(count + "some do two of the eight jobs");
    else if (countOf(colours) > inkLimit)
        note(count + "the " + std::to_string(inkLimit) +
             " that cover it best were taken; drag any of the spares onto an ink to use it instead");
    Palette palette = proposePalette(colours, inkLimit);
    if (const int lost = countOf(colours) - inkLimit - countOf(palette.spares); lost > 0)
        note("a palette has room for " + std::to_string(palette.spares.size()) + " spares, so " +
             std::to_string(lost) + " of its colours were left out");
    palette.name = file.name;
    // Coats may use the old palette's own ramps, which no outside file has.
    if (m_placer.wouldReplace({Section::Palettes, m_id})) {
        const Palette& old = *m_pack.palettes.at(m_id);
        const PalettePlan withOldRamps = planPalette({}, palette, {old.ramps, old.extraInks});
        for (const auto& ramp : old.ramps)
            if (standardRamps().find(ramp.first) == nullptr && palette.ramps.find(ramp.first) == nullptr)
                palette.ramps[ramp.first] = namedInks(palette, *withOldRamps.ramps.find(ramp.first));
    }
    add(Section::Palettes, m_pack.palettes, std::move(palette));
}

void FileImporter::addSpawnTable(const SpawnTableFile& file) {
    std::vector<Spawn> rows = file.rows;
    for (Spawn& row : rows) {
        const std::string written = row.species;
        row.species = speciesNamed(m_pack, written).value_or(speciesIdOf(written));
        if (!m_pack.species.contains(row.species))
            addSpecies(row.species, written, row.category);
    }
    Biome biome{.palette = commonestPalette(), .terrain = guessTerrain({}, m_id)};
    if (m_placer.wouldReplace({Section::Biomes, m_id}))
        biome = *m_pack.biomes.at(m_id);
    else
        note("a table has no terrain, so that was guessed");
    biome.spawns = std::move(rows);
    add(Section::Biomes, m_pack.biomes, std::move(biome));
}

void FileImporter::addBiome(const MinecraftFile& file) {
    add(Section::Biomes, m_pack.biomes, newBiome(file, rowsOf(file)));
    note("the file has no terrain, caps, hours or diets; terrain was guessed from its name and climate, and "
         "caps set to fit one screen");
    if (!file.spawnCosts.empty())
        note("spawn_costs, a spacing rule, was not carried over");
    if (file.creatureSpawnProbability)
        note("the creature spawn probability was not carried over; set the biome's caps instead");
}

void FileImporter::addLevel(const tiled::Level& level, const std::string& packFolder) {
    std::string id = tiled::mapImportedFrom(m_pack, m_fileName, packFolder);
    if (id.empty()) {
        id = m_placer.wouldReplace({Section::Maps, m_id}) ? m_id : freeId(m_pack, Section::Maps, m_id);
        if (id != m_id)
            note("the id " + inQuotes(m_id) + " is taken, so this is maps/" + id +
                 "; --replace takes the id over");
    }
    append(result.notes, tiled::importLevel(m_pack, level, {id, m_fileName, packFolder}));
    if (hasErrors(result.notes))
        return;
    result.entities.push_back({Section::Maps, id});
    m_placer.reserve(result.entities.back());
}

void FileImporter::applyModifier(const MinecraftFile& file,
                                 const std::map<std::string, std::string>& biomeIds, bool replaces) {
    std::set<std::string> targets;
    Names unknown;
    for (const std::string& target : file.biomes) {
        const std::string wanted = toId(target.substr(target.find_last_of(":/") + 1));
        const std::string& id = biomeIds.contains(wanted) ? biomeIds.at(wanted) : wanted;
        if (!target.starts_with('#') && m_pack.biomes.contains(id))
            targets.insert(id);
        else
            unknown.push_back(target);
    }
    if (targets.empty())
        addBiome(file);
    if (!unknown.empty())
        note("the pack has no biome for the modifier's targets (" + joined(unknown, ", ") + "), so " +
             (targets.empty() ? "its rows are in a biome of their own" : "those were passed over"));
    if (targets.empty())
        return;

    const std::vector<Spawn> rows = rowsOf(file);
    for (const std::string& id : targets) {
        m_pack.biomes.at(id).update([&](Biome& biome) {
            std::erase_if(biome.spawns, [&](const Spawn& old) {
                return replaces && std::ranges::count(rows, old.species, &Spawn::species) > 0;
            });
            const std::vector<Spawn> before = biome.spawns;
            std::ranges::copy_if(rows, std::back_inserter(biome.spawns),
                                 [&](const Spawn& row) { return std::ranges::count(before, row) == 0; });
        });
        result.entities.push_back({Section::Biomes, id});
        note("its rows are now in " + result.entities.back().text());
    }
}

/// The palette that the pack's biomes use most.
std::string FileImporter::commonestPalette() const {
    std::map<std::string, int> uses;
    for (const auto& biome : m_pack.biomes)
        ++uses[biome.second->palette];
    const auto most = std::max_element(uses.begin(), uses.end(),
                                       [](const auto& a, const auto& b) { return a.second < b.second; });
    return most != uses.end() ? most->first : "";
}

std::vector<Spawn> FileImporter::rowsOf(const MinecraftFile& file) {
    constexpr int maxGroup = 10000;
    std::vector<Spawn> rows;
    for (const MinecraftFile::Spawn& spawn : file.spawns) {
        const std::string id = speciesIdOf(spawn.id);
        if (!m_pack.species.contains(id))
            addSpecies(id, spawn.id, spawn.category);
        const Interval<int> group{std::clamp(spawn.min, 1, maxGroup), std::clamp(spawn.max, 1, maxGroup)};
        if (group != Interval<int>{spawn.min, spawn.max})
            note("groups of " + inQuotes(spawn.id) + " were kept between 1 and " + std::to_string(maxGroup));
        rows.push_back({.species = id,
                        .weight = spawn.weight,
                        .group = group,
                        .category = spawn.category == m_pack.species.at(id)->category ? "" : spawn.category});
    }
    noteOwnHabits(rows);
    return rows;
}

Biome FileImporter::newBiome(const MinecraftFile& file, std::vector<Spawn> rows) const {
    constexpr int creatureCap = 45, otherCap = 18;
    Biome biome{.palette = commonestPalette(),
                .terrain = guessTerrain(file, file.modifierType.empty() ? m_id : "")};
    for (const Spawn& row : rows) {
        const std::string& category =
            row.category.empty() ? m_pack.species.at(row.species)->category : row.category;
        biome.caps[category] =
            std::max({biome.caps[category], category == "creature" ? creatureCap : otherCap, row.group.high});
    }
    biome.spawns = std::move(rows);
    return biome;
}

/// The file's shares hold only while every species in it is about.
void FileImporter::noteOwnHabits(const std::vector<Spawn>& rows) {
    std::set<std::string> noted;
    for (const Spawn& row : rows) {
        const Species& species = *m_pack.species.at(row.species);
        Names times;
        if (species.active.size() < Species().active.size())
            for (const Period period : species.active)
                times.emplace_back(nameOf(period));
        if (species.seasons.size() < Species().seasons.size())
            for (const Season season : species.seasons)
                times.emplace_back(nameOf(season));
        if (!times.empty() && noted.insert(row.species).second)
            note(inQuotes(row.species) + " is the pack's own species and keeps its hours and seasons (" +
                 joined(times, ", ") + "), so at other times the shares differ from the file's");
    }
}

void FileImporter::addSpecies(const std::string& id, const std::string& written,
                              const std::string& category) {
    if (!m_lender.species.contains(id))
        return addPlaceholder(id, written, category);
    paste(m_pack, copyFrom(m_lender, {{{Section::Species, id}}}), {}, OnClash::ReuseIfSame);
    // The file's biome has no tags, and the file has given no hours or seasons.
    m_pack.species.at(id).update([](Species& species) {
        species.tags.clear();
        species.active = Species().active;
        species.seasons = Species().seasons;
    });
    note(inQuotes(written) + " had no species yet, so species/" + id + " was borrowed from the starter pack");
}

/// Each takes the next option of every slot, so that they can be told apart.
void FileImporter::addPlaceholder(const std::string& id, const std::string& written,
                                  const std::string& category) {
    const Shared<Kit>& kit = m_pack.kits.emplace(placeholderId, m_placeholder).first->second;
    Species species{.name = asWords(toId(written.substr(written.find(':') + 1))),
                    .kit = std::string(placeholderId)};
    if (!category.empty())
        species.category = category;
    if (livesInWater(category))
        species.habitat = standardWater();
    const auto earlier = std::ranges::count(m_pack.species, placeholderId,
                                            [](const auto& other) { return other.second->kit; });
    for (const auto& [slotId, slot] : kit->slots)
        if (!slot.options.empty())
            species.slots[slotId][(slot.options.begin() + earlier % countOf(slot.options))->first] = 1;
    m_pack.species.emplace(id, std::move(species));
    note(inQuotes(written) + " has no species yet, so species/" + id + " is a placeholder; give it a kit");
}

} // namespace fauna
