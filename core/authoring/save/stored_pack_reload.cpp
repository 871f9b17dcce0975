#include "save/stored_pack.h"

#include "save/pack_folder.h"
#include "save/patch_source.h"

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
            takeTheirs(conflict, pack);
        } else if (agree(contentOf(was), contentOf(now), entity)) {
            adopt(entity, now);
        } else {
            conflicts.push_back(conflict);
        }
    }
    m_source.problems = fresh->m_source.problems;
    return {std::move(conflicts)};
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

void StoredPack::keepMine(const Conflict& conflict) {
    if (conflict.error.empty())
        adopt(conflict.entity, conflict.theirs);
    else
        m_overruled[conflict.name] = conflict.theirs->bytes;
}

void StoredPack::takeTheirs(const Conflict& conflict, Pack& pack) {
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
