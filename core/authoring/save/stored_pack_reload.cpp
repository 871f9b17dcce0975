#include "save/stored_pack.h"

#include "catalog/compile.h"
#include "save/pack_folder.h"
#include "save/patch_source.h"

#include <cassert>
#include <set>

namespace fauna {
namespace {

const Pack& contentOf(const SourceFilePtr& file) {
    static const Pack nothing;
    return file ? file->content : nothing;
}

int firstDifferingLine(const SourceFilePtr& was, const SourceFilePtr& now) {
    if (!was || !now)
        return 1;
    const std::string &before = was->decoded.text, &after = now->decoded.text;
    return 1 + static_cast<int>(std::count(
                   after.begin(),
                   std::mismatch(after.begin(), after.end(), before.begin(), before.end()).first, '\n'));
}

/// The line of the value at a path or, if the file lacks it, of the nearest one that holds it.
int lineOfValue(const SourceFile& file, std::span<const std::string> path) {
    const Tree* value = &*file.tree;
    for (std::size_t step = 0; step < path.size() && value->find(path[step]) != nullptr; ++step)
        value = value->find(path[step]);
    const std::string_view before = std::string_view(file.decoded.text).substr(0, value->origin.entry);
    return 1 + static_cast<int>(std::ranges::count(before, '\n'));
}

} // namespace

Result<std::vector<StoredPack::Conflict>> StoredPack::reload(Pack& pack) {
    Result<StoredPack> fresh = open(m_path);
    if (!fresh)
        return Failure{std::move(fresh.problems)};
    const auto agree = [&](const Pack& a, const Pack& b, const EntityRef& entity) {
        return m_source.isExport ? a == b : sameEntity(a, b, entity);
    };
    std::set<EntityRef> entities;
    for (const PackSource* source : {&m_source, &fresh->m_source})
        for (const auto& file : source->files)
            entities.insert(file.first);

    std::vector<Conflict> conflicts;
    for (const EntityRef& entity : entities) {
        const SourceFilePtr was = fileIn(m_source, entity), now = fileIn(fresh->m_source, entity);
        Conflict conflict{entity, (now ? now : was)->name, now, firstDifferingLine(was, now)};
        if (now && ((was && *was->bytes == *now->bytes) ||
                    (m_overruled.contains(now->name) && *m_overruled.at(now->name) == *now->bytes)))
            continue;
        if (now && !now->tree) {
            conflict.line = now->problems.back().line;
            conflict.error = now->problems.back().message;
            conflicts.push_back(conflict);
        } else if (agree(pack, contentOf(was), entity) || agree(pack, contentOf(now), entity)) {
            takeWhole(conflict, pack);
        } else if (agree(contentOf(was), contentOf(now), entity)) {
            adopt(entity, now);
        } else {
            conflicts.push_back(conflict);
        }
    }
    m_source.problems = fresh->m_source.problems;

    // These come last, since a merged file may name an entity that another file has brought.
    std::vector<Conflict> unresolved;
    for (Conflict& conflict : conflicts) {
        Pack merged = pack;
        const std::optional<std::vector<Path>> clashes = merge(conflict, merged, Winner::Mine);
        if (clashes && clashes->empty()) {
            pack = std::move(merged);
            adopt(conflict.entity, conflict.theirs);
            continue;
        }
        if (clashes)
            conflict.line = lineOfValue(*conflict.theirs,
                                        std::span(clashes->front()).subspan(conflict.entity.path().size()));
        unresolved.push_back(std::move(conflict));
    }
    return {std::move(unresolved)};
}

std::optional<std::vector<Path>> StoredPack::merge(const Conflict& conflict, Pack& pack,
                                                   Winner winner) const {
    const SourceFilePtr was = fileIn(m_source, conflict.entity);
    if (!was || !was->tree || !conflict.theirs || !conflict.theirs->tree)
        return std::nullopt;
    std::set<EntityRef> entities{conflict.entity};
    if (m_source.isExport)
        for (const Pack* version : {&was->content, &conflict.theirs->content})
            for (const EntityRef& entity : entitiesOf(*version))
                entities.insert(entity);
    Pack merged = pack;
    std::vector<Path> clashes = mergeChanges(merged, was->content, conflict.theirs->content,
                                             {entities.begin(), entities.end()}, winner);
    // Two sound changes may not be sound together, as when one deletes a bone on which the other hangs a
    // part.
    if (!compile(merged) && compile(pack))
        return std::nullopt;
    pack = std::move(merged);
    return clashes;
}

void StoredPack::rebase(const EntityRef& entity, std::optional<NamedBytes> file) {
    if (!file)
        take(entity, nullptr);
    else if (m_source.isExport)
        take(entity, readExport(std::move(*file), decodePackText).files.at({}));
    else
        take(entity, std::make_shared<SourceFile>(readEntityFile(std::move(*file), entity, decodePackText)));
}

/// The pack keeps its own version of the entity, which must still be able to find its file.
void StoredPack::adopt(const EntityRef& entity, const SourceFilePtr& file) {
    const SourceFilePtr old = fileIn(m_source, entity);
    if (!file || !old) {
        take(entity, file);
        return;
    }
    SourceFile continued = *file;
    continued.firstBytes = old->firstBytes;
    take(entity, std::make_shared<SourceFile>(std::move(continued)));
}

void StoredPack::take(const EntityRef& entity, const SourceFilePtr& file) {
    if (file) {
        m_source.files[entity] = file;
        m_overruled.erase(file->name);
    } else {
        m_source.files.erase(entity);
    }
}

void StoredPack::resolve(const Conflict& conflict, Pack& pack, Winner winner) {
    assert(conflict.error.empty() || winner == Winner::Mine);
    if (!conflict.error.empty())
        m_overruled[conflict.name] = conflict.theirs->bytes;
    else if (merge(conflict, pack, winner) || winner == Winner::Mine)
        adopt(conflict.entity, conflict.theirs);
    else
        takeWhole(conflict, pack);
}

void StoredPack::takeWhole(const Conflict& conflict, Pack& pack) {
    take(conflict.entity, conflict.theirs);
    if (m_source.isExport)
        pack = conflict.theirs->content;
    else if (conflict.theirs)
        setEntity(pack, conflict.entity, entityTree(conflict.theirs->content, conflict.entity),
                  conflict.theirs->bytes);
    else
        eraseEntity(pack, conflict.entity);
}

} // namespace fauna
