#pragma once

#include "formats/entity_placer.h"
#include "formats/import_job.h"

namespace fauna {

/// The id that a file's name gives.
[[nodiscard]] std::string idOfFile(const std::string& path);

/// Brings one file's content into a pack. Errors in `result` mean that the pack was not changed.
class FileImporter {
public:
    FileImporter(Pack& pack, EntityPlacer& placer, const Shared<Kit>& placeholder, const Pack& lender,
                 std::string fileName);

    void addPalette(const PaletteFile& file, int inkLimit);
    void addSpawnTable(const SpawnTableFile& file);
    void addBiome(const MinecraftFile& file);
    /// A level that was imported before goes into the same map again.
    void addLevel(const tiled::Level& level, const std::string& packFolder);
    /// Its rows go into each target that the pack has, or else into a biome of their own. `biomeIds` gives
    /// the ids that this import's biomes got, by the ids that they wanted.
    void applyModifier(const MinecraftFile& file, const std::map<std::string, std::string>& biomeIds,
                       bool replaces);

    /// The id that the file's name gives.
    [[nodiscard]] const std::string& wantedId() const { return m_id; }

    Imported result;

private:
    void note(std::string message, Severity severity = Severity::Note);
    template <class T> void add(Section section, Entities<T>& entities, T value);
    [[nodiscard]] std::string commonestPalette() const;
    [[nodiscard]] std::vector<Spawn> rowsOf(const MinecraftFile& file);
    [[nodiscard]] Biome newBiome(const MinecraftFile& file, std::vector<Spawn> rows) const;
    void noteOwnHabits(const std::vector<Spawn>& rows);
    /// Adds a species that a file names and the pack lacks: the lender's if it has one.
    void addSpecies(const std::string& id, const std::string& written, const std::string& category);
    void addPlaceholder(const std::string& id, const std::string& written, const std::string& category);

    Pack& m_pack;
    EntityPlacer& m_placer;
    const Shared<Kit>& m_placeholder;
    const Pack& m_lender;
    std::string m_fileName;
    std::string m_id;
};

} // namespace fauna
