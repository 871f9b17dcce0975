#include "formats/pack_import.h"

#include "edits/entity_edits.h"
#include "load/yaml_reader.h"
#include "modelling/clipping.h"
#include "save/file_reading.h"
#include "save/pack_folder.h"

#include <set>

namespace fauna {
namespace {

/// The entities that an import has read.
class PackReader {
public:
    explicit PackReader(const FileAccess& files) : m_files(files) {}

    Pack read;
    PackItems asked;
    Diagnostics problems;

    void addFile(const std::string& path) {
        const Result<std::string> bytes = m_files.read(path);
        append(problems, bytes.problems);
        if (!bytes)
            return;
        if (const std::optional<EntityRef> entity = entityInFile(path, *bytes)) {
            take(readEntityFile({path, *bytes}, *entity, decodePackText), *entity);
            asked.push_back({*entity});
            m_packFolders.insert(FilePath(path).parent_path().parent_path());
            return;
        }
        const PackSource source = readExport({path, *bytes}, decodePackText);
        append(problems, locate(source, {}));
        const Pack whole = packOf(source);
        if (whole.settings->format > packFormat)
            problems.push_back(
                {.message = "this is from a newer Faunakit; update to import it", .file = path});
        for (const EntityRef& entity : entitiesOf(whole))
            if (!entity.isSettings()) {
                setEntity(read, entity, entityTree(whole, entity));
                asked.push_back({entity});
            }
    }

    /// Reads what an entity depends on. It must be somewhere, if only in `pack`.
    void addDependencies(const EntityRef& entity, const Pack& pack, const Pack& lender) {
        for (const EntityRef& other : namedBy(read, entity)) {
            const bool isRelation = entity.section == Section::Species && other.section == Section::Species;
            if (isRelation || contains(read, other))
                continue;
            if (readNeighbour(other)) {
                addDependencies(other, pack, lender);
            } else if (!contains(pack, other) && contains(lender, other)) {
                borrowEntity(read, lender, other);
            } else if (!contains(pack, other)) {
                problems.push_back({.message = entity.text() + " needs " + other.text() +
                                               ", which is not beside it or in the pack; import that too",
                                    .file = m_fileOf[entity]});
            }
        }
    }

    /// Palettes may define ramps that the entities use.
    void addPalettes() {
        for (const FilePath& root : m_packFolders) {
            const Result<Names> names =
                m_files.list ? m_files.list((root / "palettes").string()) : Result<Names>();
            for (const std::string& name : names.value.value_or(Names()))
                if (const auto palette = entityOfFile("palettes/" + name);
                    palette && !contains(read, *palette))
                    readNeighbour(*palette);
        }
    }

private:
    void take(const SourceFile& file, const EntityRef& entity) {
        append(problems, file.problems);
        if (!isValidId(entity.id))
            problems.push_back(
                {.message = std::string(idRule) + "; rename the file to " + toId(entity.id) + ".yaml",
                 .file = file.name});
        setEntity(read, entity, entityTree(file.content, entity), provenanceOf(file.content, entity));
        m_fileOf[entity] = file.name;
    }

    bool readNeighbour(const EntityRef& entity) {
        return isValidId(entity.id) && std::ranges::any_of(m_packFolders, [&](const FilePath& root) {
                   const std::string path = (root / fileOfEntity(entity)).string();
                   const Result<std::string> bytes = m_files.read(path);
                   if (bytes)
                       take(readEntityFile({path, *bytes}, entity, decodePackText), entity);
                   return bytes.value.has_value();
               });
    }

    const FileAccess& m_files;
    std::set<FilePath> m_packFolders;
    std::map<EntityRef, std::string> m_fileOf;
};

/// The prey that a species had, and its copy has not. Prey that came along may have taken other ids.
Names preyLeftBehind(const Pack& from, const EntityRef& original, const Pack& to, const EntityRef& copy) {
    if (original.section != Section::Species)
        return {};
    Names prey = idsOf(from.species.at(original.id)->eats);
    const auto& kept = to.species.at(copy.id)->eats;
    if (kept.size() == prey.size())
        return {};
    std::erase_if(prey, [&](const std::string& id) { return kept.find(id) != nullptr; });
    return prey;
}

} // namespace

bool isFaunakitFile(const std::string& path) {
    const std::string ending = lowered(FilePath(path).extension().string());
    return ending == ".yaml" || ending == ".yml";
}

std::optional<EntityRef> entityInFile(const std::string& path, std::string_view bytes) {
    const FilePath file(path);
    const std::string id = file.stem().string();
    if (const Section section = sectionOf(file.parent_path().filename().string()); section != Section::None)
        return EntityRef{section, id};
    const Result<DecodedText> decoded = decodePackText(bytes);
    const Tree root = decoded ? parseYaml(decoded->text).value.value_or(Tree{}) : Tree{};
    const auto keysKnownTo = [&](Section section) {
        return std::ranges::count_if(root.children, [&](const Tree& entry) {
            const bool isFolder =
                section == Section::None && sectionOf(entry.key) != Section::None && entry.isMap();
            return isFolder || schemaOf(section).child(lowered(entry.key)) != nullptr;
        });
    };
    const Section likeliest = *std::ranges::max_element(sections, {}, keysKnownTo);
    return keysKnownTo(likeliest) > keysKnownTo(Section::None) ? std::optional(EntityRef{likeliest, id})
                                                               : std::nullopt;
}

Imported importFaunakitFiles(Pack& pack, const Names& paths, const FileAccess& files,
                             const ImportOptions& options) {
    PackReader reader(files);
    for (const std::string& path : paths)
        reader.addFile(path);
    for (const PackItem& item : reader.asked)
        reader.addDependencies(item.entity, pack, options.lender);
    reader.addPalettes();
    if (reader.asked.empty() && !paths.empty() && !hasErrors(reader.problems))
        reader.problems.push_back(
            {.message = "this holds no palette, kit, gait, species, biome, terrain or map; name a "
                        "pack's folder, an export or an entity's file",
             .file = paths.front()});
    Imported imported{{}, std::move(reader.problems)};
    if (reader.asked.empty() || hasErrors(imported.notes))
        return imported;

    const Clipping clipping = copyFrom(reader.read, reader.asked);
    const PackItems pasted =
        paste(pack, clipping, {}, options.replaces ? OnClash::Replace : OnClash::ReuseIfSame);
    for (std::size_t i = 0; i < pasted.size(); ++i) {
        imported.entities.push_back(pasted[i].entity);
        if (const EntityRef& wanted = clipping.items[i].entity; pasted[i].entity != wanted)
            imported.notes.push_back({.severity = Severity::Note,
                                      .message = "the id " + inQuotes(wanted.id) + " is taken, so this is " +
                                                 pasted[i].entity.text() + "; --replace takes the id over",
                                      .file = paths.front()});
        if (const Names lost = preyLeftBehind(reader.read, clipping.items[i].entity, pack, pasted[i].entity);
            !lost.empty())
            imported.notes.push_back({.severity = Severity::Note,
                                      .message = pasted[i].entity.text() + " no longer eats " +
                                                 joined(lost, ", ") +
                                                 "; import them with it to keep its diet",
                                      .file = paths.front()});
    }
    return imported;
}

} // namespace fauna
