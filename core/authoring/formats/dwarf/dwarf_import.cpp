#include "formats/dwarf/dwarf_import.h"

#include "formats/dwarf/biome_groups.h"
#include "formats/dwarf/name_list.h"
#include "formats/dwarf/spawn_settings.h"
#include "formats/dwarf/species_looks.h"

namespace fauna {
namespace dwarf {
namespace {

class RawsImporter {
public:
    RawsImporter(Pack& pack, EntityPlacer& placer, const Shared<Kit>& placeholder)
        : m_pack(pack), m_placer(placer), m_placeholder(placeholder) {
        for (const BiomeGroup& land : biomeGroups())
            m_biomes.emplace(land.id, biomeFor(land, pack));
    }

    Imported run(const IdMap<DwarfFile>& files) && {
        for (const auto& [name, file] : files) {
            m_file = name;
            m_position = {};
            for (const std::string& patch : file.patches)
                remark("patches to other files' creatures were not applied", patch);
            for (const Creature& creature : file.creatures) {
                m_position = creature.position;
                addCreature(creature);
            }
        }
        // Notes on the import as a whole go with the last file that had creatures.
        for (const auto& [name, file] : files)
            if (!file.creatures.empty())
                m_file = name;
        m_position = {};
        for (const auto& [id, biome] : m_biomes)
            if (!biome.spawns.empty())
                addBiome("dwarf_" + id, biome);

        for (auto [message, subjects] : m_remarks) {
            subjects.note.message = message + ": " + listOfNames(subjects.ids);
            m_result.notes.push_back(std::move(subjects.note));
        }
        m_result.notes.push_back(noteHere(
            m_result.entities.empty()
                ? "there are no creatures to import; give a creature_*.txt file that defines some"
                : "colours, diets, attacks, gaits and the differences between castes were not carried over"));
        return std::move(m_result);
    }

private:
    struct Subjects {
        Diagnostic note; ///< Placed at the first of them.
        Names ids = {};
    };

    [[nodiscard]] Diagnostic noteHere(std::string message, Severity severity = Severity::Note) const {
        return {severity, std::move(message), {}, m_file, m_position.line, m_position.column};
    }

    /// All that are given the same message share one note.
    void remark(const std::string& message, const std::string& id) {
        if (m_remarks.find(message) == nullptr)
            m_remarks.emplace(message, {noteHere({})});
        m_remarks[message].ids.push_back(id);
    }

    template <class T>
    std::string add(Section section, Entities<T>& entities, const std::string& wanted, T value) {
        const auto [entity, outcome] = m_placer.place(section, entities, wanted, std::move(value));
        m_result.entities.push_back(entity);
        if (outcome == ImportOutcome::AlreadyThere)
            remark("the pack already has these", entity.text());
        else if (outcome == ImportOutcome::Numbered)
            remark("these were numbered, as their ids are taken; --replace takes the ids over",
                   entity.text());
        else if (outcome == ImportOutcome::Replaced)
            remark("these were replaced", entity.text());
        return entity.id;
    }

    void addCreature(const Creature& creature) {
        if (creature.has("DOES_NOT_EXIST"))
            return remark("creatures marked DOES_NOT_EXIST were left out", creature.id);
        // Ordinary animals use variations for gaits and attacks, which are not carried over anyway.
        if (!creature.copyFrom.empty() && !creature.unresolved.empty())
            return remark("derived creatures whose parent or variation is missing were left out",
                          creature.id);
        if (!creature.adultSize)
            remark("creatures with no BODY_SIZE have a guessed mass; set mass_kg", creature.id);

        std::optional<Species> likeness = looksFor(creature, m_pack);
        if (!likeness)
            likeness = looksFor(creature, std::string(placeholderId),
                                *m_pack.kits.emplace(placeholderId, m_placeholder).first->second);
        if (likeness->kit == placeholderId)
            remark("no kit fits these creatures, so they are placeholders; give each a kit", creature.id);
        const Movement moves = m_pack.kits.at(likeness->kit)->usualMode();
        const Species species = withSpawnSettings(std::move(*likeness), creature, moves);
        addSpawns(creature, add(Section::Species, m_pack.species, toId(creature.id), species), moves);
    }

    void addSpawns(const Creature& creature, const std::string& speciesId, Movement moves) {
        if (!creature.biomes.empty() && !creature.isWildlife())
            return remark("these creatures have neither LARGE_ROAMING nor a VERMIN_ token, so they are not "
                          "wildlife and got no rows; add them to a table if they should spawn",
                          creature.id);
        std::set<const BiomeGroup*> homes;
        for (const std::string& token : std::set(creature.biomes.begin(), creature.biomes.end())) {
            bool isKnown = false;
            for (const BiomeGroup& land : biomeGroups())
                if (reaches(token, land)) {
                    homes.insert(&land);
                    isKnown = true;
                }
            if (!isKnown)
                remark("these biome tokens are not known, and were passed over", creature.id + ": " + token);
        }
        if (homes.empty())
            remark("these creatures have no biome, so they spawn nowhere; add them to a table", creature.id);

        const Species& species = *m_pack.species.at(speciesId);
        for (const BiomeGroup* land : homes) {
            Spawn row = spawnOf(creature, speciesId);
            if (land->isWater && moves == Movement::Walk && species.habitat.empty())
                row.water = Nearness::Near;
            addRow(m_biomes[land->id], std::move(row), species);
        }
    }

    static void addRow(Biome& biome, Spawn row, const Species& species) {
        constexpr int creatureCap = 20, otherCap = 14;
        biome.caps[species.category] = species.category == "creature" ? creatureCap : otherCap;
        for (const std::string& tag : species.tags)
            if (indexOf(biome.tags, tag) < 0)
                biome.tags.push_back(tag);
        if (!spawnsIn(biome, row.species))
            biome.spawns.push_back(std::move(row));
    }

    void addBiome(const std::string& wanted, const Biome& biome) {
        constexpr std::size_t maxRows = 5000;
        if (biome.spawns.size() > maxRows)
            m_result.notes.push_back(noteHere("more than " + std::to_string(maxRows) +
                                                  " creatures would share " + inQuotes(wanted) +
                                                  "; import fewer files at once",
                                              Severity::Error));
        const std::string id = add(Section::Biomes, m_pack.biomes, wanted, biome);
        remark("these biomes each gather several of the game's, with guessed terrain and caps", id);
        if (!biome.tags.empty())
            remark(
                "these biomes are tagged savage, good or evil so that such creatures can spawn; remove a tag "
                "to keep them out",
                id);
    }

    Pack& m_pack;
    EntityPlacer& m_placer;
    const Shared<Kit>& m_placeholder;
    IdMap<Biome> m_biomes;     ///< By land.
    IdMap<Subjects> m_remarks; ///< By message.
    std::string m_file;        ///< With `m_position`, what is being imported.
    TextPosition m_position;
    Imported m_result;
};

} // namespace
} // namespace dwarf

Imported importDwarfFiles(Pack& pack, EntityPlacer& placer, const IdMap<DwarfFile>& files,
                          const Shared<Kit>& placeholder) {
    return files.empty() ? Imported() : dwarf::RawsImporter(pack, placer, placeholder).run(files);
}

} // namespace fauna
