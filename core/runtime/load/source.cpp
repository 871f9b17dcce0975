#include "load/source.h"

#include "base/sorting.h"
#include "load/conform.h"
#include "load/yaml_reader.h"

#include <set>

namespace fauna {
namespace {

/// The offset of the value at `path`, or of the nearest enclosing one that the text has.
std::size_t offsetOf(const Tree& root, std::span<const std::string> path) {
    const Tree* node = &root;
    for (const std::string& step : path) {
        const Tree* next = node->find(step);
        for (auto entry = node->children.begin(); next == nullptr && entry != node->children.end(); ++entry)
            next = lowered(entry->key) == step ? &*entry : nullptr;
        if (next == nullptr)
            break;
        node = next;
    }
    return node->origin.entry;
}

void place(Diagnostic& problem, const SourceFile& file, const LineIndex& lines, std::size_t depth) {
    const TextPosition at = lines.at(offsetOf(*file.tree, std::span(problem.path).subspan(depth)));
    problem.file = file.name;
    problem.line = at.line;
    problem.column = at.column;
}

Result<DecodedText> decodeWithinLimit(const std::string& bytes) {
    if (bytes.size() > mostFileBytes)
        return failure("the file is larger than " + std::to_string(mostFileBytes >> 20) + " MB; split it");
    return decodeText(bytes);
}

/// Decodes and parses a file, then lets `fill` type its content. `path` leads to the file's root.
SourceFilePtr readFile(NamedBytes named, const Path& path,
                       const std::function<void(SourceFile&, Diagnostics&)>& fill) {
    auto file = std::make_shared<SourceFile>();
    file->name = std::move(named.name);
    file->bytes = std::make_shared<const std::string>(std::move(named.bytes));

    Result<DecodedText> decoded = decodeWithinLimit(*file->bytes);
    file->problems = decoded.problems;
    if (decoded) {
        file->decoded = std::move(*decoded);
        Result<Tree> parsed = parseYaml(file->decoded.text);
        append(file->problems, parsed.problems);
        file->tree = std::move(parsed.value);
    }
    for (Diagnostic& problem : file->problems) {
        problem.file = file->name;
        problem.path = path;
    }

    Diagnostics problems;
    fill(*file, problems);
    const LineIndex lines(file->decoded.text);
    for (Diagnostic& problem : problems)
        place(problem, *file, lines, path.size());
    append(file->problems, problems);
    return file;
}

void readEntity(SourceFile& file, const Tree& source, const EntityRef& entity, Provenance provenance,
                Diagnostics& problems) {
    const Tree typed = conform(source, schemaOf(entity.section), file.decoded.text, entity.path(), problems);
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

SourceFilePtr readEntityFile(NamedBytes file, const EntityRef& entity) {
    return readFile(std::move(file), entity.path(), [&](SourceFile& read, Diagnostics& problems) {
        if (read.tree)
            readEntity(read, *read.tree, entity, read.bytes, problems);
        else
            setEntity(read.content, entity, Tree::ofMap(), read.bytes);
    });
}

PackSource readFolder(std::vector<NamedBytes> files) {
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
            source.files[*entity] = readEntityFile(std::move(file), *entity);
    }
    return source;
}

PackSource readExport(NamedBytes file) {
    const SourceFilePtr read = readFile(std::move(file), {}, [](SourceFile& parsed, Diagnostics& problems) {
        if (parsed.tree)
            readSections(parsed, problems);
    });
    return {.files = {{EntityRef{}, read}}, .isExport = true, .problems = {}};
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

    std::map<const SourceFile*, LineIndex> lines;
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
            place(problem, file, lines.try_emplace(&file, file.decoded.text).first->second,
                  entity.path().size());
        }
        problems.push_back(std::move(problem));
    }
    sortStably(problems, [](const Diagnostic& a, const Diagnostic& b) {
        return std::tie(a.file, a.line, a.column) < std::tie(b.file, b.line, b.column);
    });
    return problems;
}

} // namespace fauna
