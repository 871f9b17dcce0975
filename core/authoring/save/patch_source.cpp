#include "save/patch_source.h"

#include "save/pack_export.h"
#include "save/pack_folder.h"
#include "save/source_tree_edit.h"
#include "save/text_patcher.h"
#include "text/charsets.h"

namespace fauna {
namespace {

/// One file of a pack, whether it holds an entity or a whole export.
struct FileRole {
    EntityRef entity;
    bool isExport = false;

    [[nodiscard]] const Schema& schema() const {
        return isExport ? exportSchema() : schemaOf(entity.section);
    }
    [[nodiscard]] Tree treeOf(const Pack& pack) const {
        return isExport ? exportTree(pack) : entityTree(pack, entity);
    }
    [[nodiscard]] bool holds(const SourceFile& file, const Pack& pack) const {
        return isExport ? file.content == pack : sameEntity(file.content, pack, entity);
    }
    /// Reads `file` as a later state of the one that began as `firstBytes`.
    [[nodiscard]] SourceFilePtr read(NamedBytes file, const Provenance& firstBytes) const {
        SourceFile read = isExport ? *readExport(std::move(file), decodePackText).files.at({})
                                   : readEntityFile(std::move(file), entity, decodePackText);
        if (firstBytes)
            read.firstBytes = firstBytes;
        return std::make_shared<SourceFile>(std::move(read));
    }
};

bool hasErrorAt(const SourceFile& file, const Path& path) {
    return !path.empty() &&
           std::any_of(file.problems.begin(), file.problems.end(), [&](const Diagnostic& problem) {
               return problem.severity == Severity::Error && problem.path == path;
           });
}

/// The file's tree as it should be once it holds `pack`.
Tree targetOf(const SourceFile& file, const FileRole& role, const Pack& pack, const Path& overwritten) {
    Tree before = role.treeOf(file.content);
    if (hasErrorAt(file, overwritten))
        if (Tree* unread =
                placeAt(before, role.schema(), std::span(overwritten).subspan(role.entity.path().size())))
            unread->text = "unread";
    return applyChangeToSource(*file.tree, before, role.treeOf(pack), role.schema());
}

SourceFilePtr patchOnce(const SourceFile& file, const FileRole& role, const Tree& target, Aliases aliases) {
    const std::string text = patchText(file.decoded.text, *file.tree, target, aliases);
    return role.read({file.name, encodeText(text, file.decoded.encoding)}, file.firstBytes);
}

Result<SourceFilePtr> patchFile(const SourceFilePtr& base, const FileRole& role, const Pack& pack,
                                const Path& overwritten) {
    if (role.holds(*base, pack) && !hasErrorAt(*base, overwritten))
        return {base};
    if (!base->tree) {
        const Diagnostic& cause = base->problems.back();
        return failure("this file cannot take an edit until it can be read: " + cause.message, base->name,
                       cause.line, cause.column);
    }
    // Editing an anchor changes its aliases too. The next round sees that, and writes out what they held.
    constexpr int rounds = 3;
    const Tree intended = targetOf(*base, role, pack, overwritten);
    for (const Aliases aliases : {Aliases::Keep, Aliases::WriteOut}) {
        SourceFilePtr file = base;
        Tree target = intended;
        for (int round = 0; round < rounds; ++round) {
            file = patchOnce(*file, role, target, aliases);
            if (!file->tree)
                break;
            target = targetOf(*file, role, pack, {});
            restoreUnknownValues(target, intended, role.schema());
            if (role.holds(*file, pack) && target == *file->tree)
                return {file};
        }
    }
    return failure("this edit cannot be written without losing part of the file; make it in a text editor",
                   base->name);
}

bool comesFrom(const Pack& pack, const EntityRef& entity, const SourceFile& file) {
    const Provenance origin = contains(pack, entity) ? provenanceOf(pack, entity) : nullptr;
    return origin && (origin == file.firstBytes || *origin == *file.firstBytes);
}

/// The saved file of another id that the entity comes from. Unless `mayBeInUse`, that id must have left it.
SourceFilePtr otherFileOf(const PackSource& saved, const Pack& pack, const EntityRef& entity,
                          bool mayBeInUse) {
    for (const auto& [other, file] : saved.files)
        if (other.section == entity.section && comesFrom(pack, entity, *file) &&
            (mayBeInUse || !comesFrom(pack, other, *file)))
            return file;
    return nullptr;
}

} // namespace

SourceFilePtr fileIn(const PackSource& source, const EntityRef& entity) {
    const auto found = source.files.find(entity);
    return found != source.files.end() ? found->second : nullptr;
}

SourceFilePtr fileBehind(const PackSource& saved, const Pack& pack, const EntityRef& entity) {
    SourceFilePtr own = fileIn(saved, entity);
    if (own && (saved.isExport || comesFrom(pack, entity, *own)))
        return own;
    SourceFilePtr origin = otherFileOf(saved, pack, entity, false);
    if (own && !origin)
        return own;
    if (!origin)
        origin = otherFileOf(saved, pack, entity, true);

    const FileRole role{entity};
    const std::string name = own ? own->name : fileOfEntity(entity);
    if (origin)
        return role.read({name, *origin->bytes}, origin->firstBytes);
    if (const Provenance provenance = provenanceOf(pack, entity))
        return role.read({name, *provenance}, provenance);
    return role.read({name, entity.isSettings() ? formatLine() : ""}, nullptr);
}

Result<PackSource> patchSource(const PackSource& saved, const Pack& pack, const Path& overwritten) {
    PackSource next{.files = {}, .isExport = saved.isExport, .problems = saved.problems};
    Diagnostics problems;
    for (const EntityRef& entity : saved.isExport ? std::vector{EntityRef{}} : entitiesOf(pack)) {
        if (!entity.isSettings() && !isValidId(entity.id) && !saved.files.contains(entity))
            return failure(inQuotes(entity.id) + " cannot name a file; " + std::string(idRule));
        const Result<SourceFilePtr> file =
            patchFile(fileBehind(saved, pack, entity), {entity, saved.isExport}, pack, overwritten);
        append(problems, file.problems);
        if (file)
            next.files[entity] = *file;
    }
    if (!problems.empty())
        return Failure{std::move(problems)};
    return {std::move(next)};
}

} // namespace fauna
