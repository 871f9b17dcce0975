#include "save/stored_pack.h"

#include "save/pack_folder.h"
#include "save/patch_source.h"
#include "save/transaction.h"

namespace fauna {
namespace {

/// One file's part in a save. `before` is null for a new file, and `after` for one that goes.
struct FileTransition {
    SourceFilePtr before, after;
};

/// Pairs each file that goes with the new one that continues it, so that a rename moves the file.
std::vector<FileTransition> transitionsBetween(const PackSource& before, const PackSource& after) {
    std::vector<SourceFilePtr> leaving;
    for (const auto& [entity, file] : before.files)
        if (!after.files.contains(entity))
            leaving.push_back(file);
    std::vector<FileTransition> transitions;
    for (const auto& [entity, file] : after.files)
        transitions.push_back({fileIn(before, entity), file});

    const auto pairWhere = [&](const auto& continues) {
        for (FileTransition& transition : transitions) {
            const auto found = std::ranges::find_if(leaving, [&](const SourceFilePtr& old) {
                return !transition.before && continues(*old, *transition.after);
            });
            if (found != leaving.end()) {
                transition.before = *found;
                leaving.erase(found);
            }
        }
    };
    // Names that differ only in case are one file on some disks, so they pair first.
    pairWhere(
        [](const SourceFile& old, const SourceFile& now) { return lowered(old.name) == lowered(now.name); });
    pairWhere([](const SourceFile& old, const SourceFile& now) { return old.firstBytes == now.firstBytes; });
    for (const SourceFilePtr& file : leaving)
        transitions.push_back({file, nullptr});
    return transitions;
}

/// What a save needs to find on disk under one name.
struct Expectation {
    std::string name;
    std::vector<Provenance> allowedBytes; ///< Any bytes will do if this is empty and the file must exist.
    bool mayBeAbsent = false;
    std::string sameFileAs = {}; ///< An old name that a disk which ignores case may show under this one.
};

bool isMet(const FilePath& folder, const Expectation& expected) {
    const FilePath path = folder / expected.name;
    if (!isPresent(path))
        return expected.mayBeAbsent;
    if (expected.allowedBytes.empty())
        return true;
    std::error_code ignored;
    if (!expected.sameFileAs.empty() &&
        std::filesystem::equivalent(path, folder / expected.sameFileAs, ignored))
        return true;
    const Result<std::string> onDisk = readFile(path);
    return onDisk && std::ranges::any_of(expected.allowedBytes,
                                         [&](const Provenance& bytes) { return *bytes == *onDisk; });
}

Diagnostics unmetExpectations(const FilePath& folder, const std::vector<Expectation>& expectations) {
    Diagnostics conflicts;
    for (const Expectation& expected : expectations)
        if (!isMet(folder, expected))
            conflicts.push_back({.message =
                                     "another program changed this file since it was read, so nothing "
                                     "was saved; choose which version to keep, or save a copy elsewhere",
                                 .file = (folder / expected.name).string()});
    return conflicts;
}

Diagnostics refusalOfNewFolder(const FilePath& folder) {
    Result<Names> held = listFolder(folder);
    if (held)
        std::erase(*held, ".git");
    if (held && held->empty())
        return {};
    return failure("this already holds files; choose a new or empty folder", folder.string()).problems;
}

} // namespace

Result<StoredPack> StoredPack::open(const FilePath& path) {
    const bool isManifest =
        path.filename() == "pack.yaml" && std::ranges::any_of(sections, [&](Section section) {
            return isFolder(parentOf(path) / folderOf(section));
        });
    const FilePath root = isManifest ? parentOf(path) : path;
    Result<PackSource> source = isFolder(root) ? readPackFolder(root) : readExportFile(root);
    if (!source)
        return Failure{std::move(source.problems)};
    return {StoredPack(root, std::move(*source))};
}

Result<StoredPack> StoredPack::create(const FilePath& folder, const Pack& pack, const PackSource& texts) {
    if (isPresent(folder) && !isFolder(folder))
        return Failure{refusalOfNewFolder(folder)};
    StoredPack stored(folder, {});
    Result<PackSource> source = patchSource(texts.isExport ? PackSource{} : texts, pack);
    Diagnostics problems = source ? stored.write(std::move(*source)) : stored.withFullNames(source.problems);
    if (!problems.empty())
        return Failure{std::move(problems)};
    return {std::move(stored)};
}

Diagnostics StoredPack::save(const Pack& pack, const Path& overwritten) {
    Result<PackSource> next = patchSource(m_source, pack, overwritten);
    return next ? write(std::move(*next)) : withFullNames(next.problems);
}

Diagnostics StoredPack::write(PackSource next) {
    if (std::max(packOf(m_source).settings->format, packOf(next).settings->format) > packFormat)
        return failure("this pack is from a newer Faunakit, so it is read-only here; update to change it",
                       pathOf("pack.yaml").string())
            .problems;
    const bool removesIds = std::ranges::any_of(
        m_source.files, [&](const auto& entry) { return !next.files.contains(entry.first); });

    std::vector<FileChange> changes;
    std::vector<Expectation> expectations;
    for (const auto& [before, after] : transitionsBetween(m_source, next)) {
        const Provenance was = bytesOnDisk(before ? before->name : after->name, before);
        if (!after) {
            changes.push_back({before->name, std::nullopt});
            expectations.push_back({before->name, {was}, true});
        } else if (!before) {
            changes.push_back({after->name, *after->bytes});
            expectations.push_back({after->name, {was ? was : after->bytes}, true});
        } else if (before->name != after->name) {
            changes.push_back({after->name, *after->bytes, before->name});
            expectations.push_back({before->name, {was}});
            expectations.push_back({after->name, {after->bytes}, true, before->name});
        } else if (*was != *after->bytes) {
            changes.push_back({after->name, *after->bytes});
            expectations.push_back({after->name, {was, after->bytes}});
        } else {
            // Files that stay matter too: one may have gained a reference to an id that this save removes,
            // or be gone while this save refers to it.
            expectations.push_back({after->name, removesIds ? std::vector{was} : std::vector<Provenance>()});
        }
    }

    const auto check = [&] {
        return m_source.files.empty() ? refusalOfNewFolder(folder())
                                      : unmetExpectations(folder(), expectations);
    };
    Diagnostics problems = changes.empty() ? Diagnostics() : changeFiles(folder(), changes, check);
    if (problems.empty()) {
        m_source = std::move(next);
        m_overruled.clear();
    }
    return problems;
}

Provenance StoredPack::bytesOnDisk(const std::string& name, const SourceFilePtr& read) const {
    if (const auto overruled = m_overruled.find(name); overruled != m_overruled.end())
        return overruled->second;
    return read ? read->bytes : nullptr;
}

Diagnostics StoredPack::withFullNames(Diagnostics problems) const {
    for (Diagnostic& problem : problems)
        problem.file = pathOf(problem.file).string();
    return problems;
}

} // namespace fauna
