#include "save/patch_source.h"

#include "save/carry_over.h"
#include "save/export.h"
#include "save/text_patcher.h"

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
    [[nodiscard]] SourceFilePtr read(NamedBytes file) const {
        return isExport ? readExport(std::move(file)).files.at({}) : readEntityFile(std::move(file), entity);
    }
};

bool hasErrorAt(const SourceFile& file, const Path& path) {
    return !path.empty() &&
           std::any_of(file.problems.begin(), file.problems.end(), [&](const Diagnostic& problem) {
               return problem.severity == Severity::Error && problem.path == path;
           });
}

SourceFilePtr patchOnce(const SourceFile& file, const FileRole& role, const Pack& pack, Aliases aliases,
                        const Path& overwritten) {
    Tree before = role.treeOf(file.content);
    if (hasErrorAt(file, overwritten))
        if (Tree* unread =
                placeAt(before, role.schema(), std::span(overwritten).subspan(role.entity.path().size())))
            unread->text = "unread";
    const Tree target = carryOver(*file.tree, before, role.treeOf(pack), role.schema());
    const std::string text = patchText(file.decoded.text, *file.tree, target, aliases);
    return role.read({file.name, encodeText(text, file.decoded.encoding)});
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
    for (const Aliases aliases : {Aliases::Keep, Aliases::WriteOut}) {
        SourceFilePtr file = base;
        for (int round = 0; round < rounds && file->tree; ++round) {
            file = patchOnce(*file, role, pack, aliases, overwritten);
            if (file->tree && role.holds(*file, pack))
                return {file};
        }
    }
    return failure("this edit cannot be written without losing part of the file; make it in a text editor",
                   base->name);
}

SourceFilePtr baseFile(const PackSource& saved, const Pack& pack, const EntityRef& entity) {
    if (const auto found = saved.files.find(entity); found != saved.files.end())
        return found->second;
    const Provenance provenance = provenanceOf(pack, entity);
    return readEntityFile({fileOfEntity(entity), provenance            ? *provenance
                                                 : entity.isSettings() ? formatLine()
                                                                       : ""},
                          entity);
}

} // namespace

Result<PackSource> patchSource(const PackSource& saved, const Pack& pack, const Path& overwritten) {
    PackSource next{.files = {}, .isExport = saved.isExport, .problems = saved.problems};
    Diagnostics problems;
    for (const EntityRef& entity : saved.isExport ? std::vector{EntityRef{}} : entitiesOf(pack)) {
        if (!entity.isSettings() && !isValidId(entity.id) && !saved.files.contains(entity))
            return failure(inQuotes(entity.id) + " cannot name a file; " + std::string(idRule));
        const Result<SourceFilePtr> file =
            patchFile(baseFile(saved, pack, entity), {entity, saved.isExport}, pack, overwritten);
        append(problems, file.problems);
        if (file)
            next.files[entity] = *file;
    }
    if (!problems.empty())
        return Failure{std::move(problems)};
    return {std::move(next)};
}

} // namespace fauna
