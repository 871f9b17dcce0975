#include "formats/import_job.h"

#include "formats/dwarf/dwarf_import.h"
#include "formats/file_importer.h"
#include "formats/pack_import.h"
#include "save/file_reading.h"

#include <filesystem>

namespace fauna {
namespace {

constexpr std::size_t maxImportedFiles = 5000;
/// This also ends a loop of links.
constexpr int deepestImportedFolder = 12;

/// Stops early once there are too many. `visited` counts folders too.
void collectFiles(const std::string& path, const FileAccess& files, int depth, std::size_t& visited,
                  Names& found) {
    const Result<Names> names =
        files.list && depth < deepestImportedFolder ? files.list(path) : Result<Names>();
    ++visited;
    if (!names) {
        found.push_back(path);
        return;
    }
    for (const std::string& name : *names)
        if (!name.starts_with('.') && visited <= maxImportedFiles)
            collectFiles((std::filesystem::path(path) / name).string(), files, depth + 1, visited, found);
}

bool hasLevelEnding(const std::string& path) {
    return lowered(path).ends_with(".tmx") || lowered(path).ends_with(".tmj");
}

/// One import of several files.
class Batch {
public:
    Batch(Pack& pack, const Shared<Kit>& placeholder, const ImportOptions& options)
        : m_pack(pack), m_placer(pack, options.replaces), m_placeholder(placeholder), m_options(options) {}

    void add(const std::string& path, const Result<ExternalFile>& file) {
        append(file ? m_result.notes : m_skipped, file.problems);
        if (file)
            std::visit([this, &path](const auto& content) { this->take(path, content); }, *file);
    }

    void addFaunakitFiles(const Names& paths, const FileAccess& files) {
        record(importFaunakitFiles(m_pack, paths, files, m_options));
    }

    /// Whether the file is a tileset or a picture of a level that has been added, and so is no palette.
    [[nodiscard]] bool belongsToLevel(const std::string& path) const {
        return !m_levelFiles.empty() && m_levelFiles.contains(resolvedPath(path));
    }

    Imported finish() && {
        for (const auto& [path, modifier] : m_modifiers) {
            FileImporter importer = importerOf(path);
            importer.applyModifier(modifier, m_biomeIds, m_options.replaces);
            record(importer.result);
        }
        const Imported creatures = importDwarfFiles(m_pack, m_placer, m_raws, m_placeholder);
        if (hasErrors(creatures.notes))
            return failed(creatures.notes);
        record(creatures);

        if (m_result.entities.empty() && hasErrors(m_skipped))
            return failed(m_skipped);
        for (Diagnostic& problem : m_skipped)
            if (std::exchange(problem.severity, Severity::Warning) == Severity::Error)
                problem.message = "this file was skipped: " + problem.message;
        append(m_result.notes, m_skipped);
        return std::move(m_result);
    }

private:
    static Imported failed(Diagnostics problems) {
        std::erase_if(problems, [](const Diagnostic& problem) { return problem.severity == Severity::Note; });
        return {{}, std::move(problems)};
    }

    FileImporter importerOf(const std::string& path) {
        return {m_pack, m_placer, m_placeholder, m_options.lender, path};
    }

    void record(const Imported& part) {
        append(hasErrors(part.notes) ? m_skipped : m_result.notes, part.notes);
        for (const EntityRef& entity : part.entities)
            if (m_recorded.insert(entity).second)
                m_result.entities.push_back(entity);
    }

    void recordBiome(const FileImporter& importer) {
        record(importer.result);
        m_biomeIds.emplace(importer.wantedId(), importer.result.entities.front().id);
    }

    void take(const std::string& path, const PaletteFile& file) {
        FileImporter importer = importerOf(path);
        importer.addPalette(file, m_options.inks);
        record(importer.result);
    }

    void take(const std::string& path, const SpawnTableFile& file) {
        FileImporter importer = importerOf(path);
        importer.addSpawnTable(file);
        recordBiome(importer);
    }

    /// A modifier waits until the biomes that it may name have been added.
    void take(const std::string& path, const MinecraftFile& file) {
        if (file.modifierType.empty()) {
            FileImporter importer = importerOf(path);
            importer.addBiome(file);
            recordBiome(importer);
        } else if (!file.spawns.empty()) {
            m_modifiers.emplace_back(path, file);
        }
    }

    void take(const std::string& path, const tiled::Level& level) {
        FileImporter importer = importerOf(path);
        importer.addLevel(level, m_options.packFolder);
        record(importer.result);
        for (const std::string& used : level.filesUsed)
            m_levelFiles.insert(resolvedPath(used));
    }

    /// Raws share their biomes, so they wait until all have been read.
    void take(const std::string& path, const DwarfFile& file) { m_raws[path] = file; }

    void take(const std::string& path, const SeriesFile& /*file*/) {
        m_skipped.push_back({.message =
                                 "a series is not kept in a pack; drop it on a biome's Populations page "
                                 "to lay it over the chart",
                             .file = path});
    }

    Pack& m_pack;
    EntityPlacer m_placer;
    const Shared<Kit>& m_placeholder;
    const ImportOptions& m_options;
    IdMap<DwarfFile> m_raws;
    std::vector<std::pair<std::string, MinecraftFile>> m_modifiers;
    std::map<std::string, std::string> m_biomeIds; ///< By the id that each file's name asked for.
    std::set<EntityRef> m_recorded;
    std::set<FilePath> m_levelFiles;
    Imported m_result;
    Diagnostics m_skipped; ///< The problems of the files that could not be taken.
};

} // namespace

Result<Names> filesAmong(const Names& paths, const FileAccess& files) {
    Names found;
    std::size_t visited = 0;
    for (const std::string& path : paths) {
        collectFiles(path, files, 0, visited, found);
        if (visited > maxImportedFiles)
            return failure("an import takes up to 5000 files and folders; name fewer, or a folder further in",
                           path);
    }
    if (found.empty() && !paths.empty())
        return failure("this folder holds no files; name one that does", paths.front());
    return {std::move(found)};
}

Imported importAll(Pack& pack, const Names& paths, const FileAccess& files, const Shared<Kit>& placeholder,
                   const ImportOptions& options) {
    const Result<Names> names = filesAmong(paths, files);
    if (!names)
        return {{}, names.problems};
    Pack edited = pack;
    Batch batch(edited, placeholder, options);
    dwarf::RelatedFiles relatedFiles(files, *names, options.reading.encoding);
    // The pack's own kinds of file go first, since the others may name their species.
    Names own, outside;
    std::ranges::partition_copy(*names, std::back_inserter(own), std::back_inserter(outside), isFaunakitFile);
    batch.addFaunakitFiles(own, files);
    // Levels go next, since they say which of the other files are theirs.
    std::stable_partition(outside.begin(), outside.end(), hasLevelEnding);
    for (const std::string& path : outside) {
        if (batch.belongsToLevel(path))
            continue;
        const Result<std::string> bytes = files.read(path);
        batch.add(path, bytes ? readExternalFile(path, *bytes, options.reading, &relatedFiles, files)
                              : Failure{bytes.problems});
    }
    Imported imported = std::move(batch).finish();
    if (!hasErrors(imported.notes))
        pack = std::move(edited);
    return imported;
}

} // namespace fauna
