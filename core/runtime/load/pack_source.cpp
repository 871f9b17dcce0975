#include "load/pack_source.h"

#include "base/sorting.h"
#include "load/apply_schema.h"
#include "load/yaml_reader.h"

#include <set>

namespace fauna {
namespace {

/// Finds where in a file's text the value at a path stands. The file must have a tree, and outlive this.
class ProblemPlacer {
public:
    explicit ProblemPlacer(const SourceFile& file) : m_file(file), m_lines(file.decoded.text) {}

    /// Gives the problem the place of its value, or of the nearest enclosing one that the text has. The first
    /// `depth` steps of its path lead to the file's root.
    void place(Diagnostic& problem, std::size_t depth) {
        const Tree* node = &*m_file.tree;
        for (const std::string& step : std::span(problem.path).subspan(depth)) {
            const Tree* next = childOf(*node, step);
            if (next == nullptr)
                break;
            node = next;
        }
        const TextPosition at = m_lines.at(node->origin.entry);
        problem.file = m_file.name;
        problem.line = at.line;
        problem.column = at.column;
    }

private:
    /// A map is indexed on first use, since each of its keys may have a problem.
    const Tree* childOf(const Tree& node, const std::string& step) {
        if (!node.isMap())
            return node.find(step);
        std::map<std::string, const Tree*>& byKey = m_indexes[&node];
        if (byKey.empty()) {
            for (const Tree& child : node.children)
                byKey.emplace(child.key, &child);
            for (const Tree& child : node.children)
                byKey.emplace(lowered(child.key), &child);
        }
        const auto found = byKey.find(step);
        return found != byKey.end() ? found->second : nullptr;
    }

    const SourceFile& m_file;
    LineIndex m_lines;
    std::map<const Tree*, std::map<std::string, const Tree*>> m_indexes;
};

/// Decodes and parses a file, then lets `fill` type its content. `path` leads to the file's root.
SourceFile readFile(NamedBytes named, const Path& path, TextDecoder decode,
                    const std::function<void(SourceFile&, Diagnostics&)>& fill) {
    SourceFile file;
    file.name = std::move(named.name);
    file.bytes = std::make_shared<const std::string>(std::move(named.bytes));
    file.firstBytes = file.bytes;

    Result<DecodedText> decoded =
        file.bytes->size() <= maxFileBytes
            ? decode(*file.bytes)
            : failure("the file is larger than " + std::to_string(maxFileBytes >> 20) + " MB; split it");
    file.problems = decoded.problems;
    if (decoded) {
        file.decoded = std::move(*decoded);
        Result<Tree> parsed = parseYaml(file.decoded.text);
        append(file.problems, parsed.problems);
        file.tree = std::move(parsed.value);
    }
    for (Diagnostic& problem : file.problems) {
        problem.file = file.name;
        problem.path = path;
    }

    Diagnostics problems;
    fill(file, problems);
    ProblemPlacer placer(file);
    for (Diagnostic& problem : problems)
        placer.place(problem, path.size());
    append(file.problems, problems);
    return file;
}

void readEntity(SourceFile& file, const Tree& source, const EntityRef& entity, Provenance provenance,
                Diagnostics& problems) {
    const Tree typed =
        applySchema(source, schemaOf(entity.section), file.decoded.text, entity.path(), problems);
    setEntity(file.content, entity, typed, std::move(provenance));
}

void readSections(SourceFile& file, Diagnostics& problems) {
    Tree settings = file.tree->isMap() ? Tree::ofMap() : *file.tree;
    for (const Tree& entry : file.tree->children) {
        const Section section = sectionOf(entry.key);
        if (section == Section::None)
            settings.children.push_back(entry);
        else if (!entry.isMap() && !entry.isNull())
            problems.push_back(
                {.message = inQuotes(entry.key) + " needs entities by id; export the pack again",
                 .path = {entry.key}});
        else
            for (const Tree& entity : entry.children)
                readEntity(file, entity, {section, entity.key}, {}, problems);
    }
    readEntity(file, settings, {}, {}, problems);
    if (settings.find("format") == nullptr && !hasErrors(problems))
        problems.push_back({.message = "this is not an exported pack, as it has no 'format'; make one with "
                                       "'faunakit export', or name the pack's folder"});
}

} // namespace

Result<DecodedText> decodeUtf8Export(std::string_view bytes) {
    return readUtf8Text(bytes, "export the pack again, or run 'faunakit convert FILE --from ENCODING'");
}

std::optional<EntityRef> entityOfFile(std::string_view name) {
    const Names steps = split(name, '/');
    const std::size_t dot = steps.back().rfind('.');
    const std::string extension = dot == std::string::npos ? "" : lowered(steps.back().substr(dot));
    if ((extension != ".yaml" && extension != ".yml") || steps.back().starts_with('.'))
        return std::nullopt;
    const std::string id = steps.back().substr(0, dot);
    if (steps.size() == 1 && lowered(id) == "pack")
        return EntityRef{};
    if (steps.size() == 2 && sectionOf(lowered(steps[0])) != Section::None)
        return EntityRef{sectionOf(lowered(steps[0])), id};
    return std::nullopt;
}

std::string fileOfEntity(const EntityRef& entity) {
    return entity.text() + ".yaml";
}

SourceFile readEntityFile(NamedBytes file, const EntityRef& entity, TextDecoder decode) {
    return readFile(std::move(file), entity.path(), decode, [&](SourceFile& read, Diagnostics& problems) {
        if (read.tree)
            readEntity(read, *read.tree, entity, read.bytes, problems);
        else
            setEntity(read.content, entity, Tree::ofMap(), read.bytes);
    });
}

PackSource readFolder(std::vector<NamedBytes> files, TextDecoder decode) {
    PackSource source;
    for (NamedBytes& file : files) {
        const std::optional<EntityRef> entity = entityOfFile(file.name);
        if (!entity)
            continue;
        if (const auto other = source.files.find(*entity); other != source.files.end())
            source.problems.push_back(
                {.message = "this has the same id as " + other->second->name + "; keep one of them",
                 .file = file.name});
        else
            source.files[*entity] =
                std::make_shared<SourceFile>(readEntityFile(std::move(file), *entity, decode));
    }
    return source;
}

PackSource readExport(NamedBytes file, TextDecoder decode) {
    SourceFile read = readFile(std::move(file), {}, decode, [](SourceFile& parsed, Diagnostics& problems) {
        if (parsed.tree)
            readSections(parsed, problems);
    });
    return {.files = {{EntityRef{}, std::make_shared<SourceFile>(std::move(read))}},
            .isExport = true,
            .problems = {}};
}

Pack packOf(const PackSource& source) {
    Pack pack;
    for (const auto& [entity, file] : source.files) {
        Pack content = file->content;
        if (entity.isSettings())
            pack.settings = content.settings;
        pack.palettes.merge(content.palettes);
        pack.kits.merge(content.kits);
        pack.gaits.merge(content.gaits);
        pack.species.merge(content.species);
        pack.biomes.merge(content.biomes);
        pack.terrains.merge(content.terrains);
        pack.maps.merge(content.maps);
    }
    return pack;
}

Diagnostics locate(const PackSource& source, const Diagnostics& found) {
    Diagnostics problems = source.problems;
    std::set<Path> unread, holdsUnread;
    for (const auto& entry : source.files) {
        append(problems, entry.second->problems);
        for (const Diagnostic& problem : entry.second->problems)
            if (problem.severity == Severity::Error) {
                unread.insert(problem.path);
                if (problem.path.size() > entityAt(problem.path).path().size() + 1)
                    holdsUnread.emplace(problem.path.begin(), problem.path.end() - 1);
            }
    }

    std::map<const SourceFile*, ProblemPlacer> placers;
    for (Diagnostic problem : found) {
        const EntityRef entity = source.isExport ? EntityRef{} : entityAt(problem.path);
        const auto entry = source.files.find(entity);
        if (entry == source.files.end()) {
            problem.file = fileOfEntity(entity);
        } else {
            const SourceFile& file = *entry->second;
            if (!file.tree || unread.contains(problem.path) || holdsUnread.contains(problem.path) ||
                unread.contains(entity.path()))
                continue;
            placers.try_emplace(&file, file).first->second.place(problem, entity.path().size());
        }
        problems.push_back(std::move(problem));
    }
    sortStably(problems, [](const Diagnostic& a, const Diagnostic& b) {
        return std::tie(a.file, a.line, a.column) < std::tie(b.file, b.line, b.column);
    });
    return problems;
}

} // namespace fauna
