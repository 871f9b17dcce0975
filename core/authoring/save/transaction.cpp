#include "save/transaction.h"

#include "save/journal.h"

#include <cassert>
#include <map>
#include <set>

namespace fauna {
namespace {

namespace fs = std::filesystem;

Failure cannotWrite(const FilePath& path, std::error_code error) {
    return failure("cannot write here: " + error.message() +
                       "; check the folder's permissions and free space, or choose another place",
                   path.string());
}

Result<FolderLock> waitForLock(const FilePath& folder) {
    constexpr std::chrono::seconds patience(10);
    std::error_code error;
    FolderLock lock(folder, patience, error);
    if (error == std::errc::timed_out)
        return failure("another program is saving here; try again when it has finished", folder.string());
    if (error)
        return failure("cannot open this folder: " + error.message() + "; check its permissions",
                       folder.string());
    return {std::move(lock)};
}

/// The folders that must be made for `folder` to exist, outermost first.
std::vector<FilePath> missingFolders(FilePath folder) {
    std::vector<FilePath> missing;
    for (; folder.has_relative_path() && !isPresent(folder); folder = folder.parent_path())
        missing.insert(missing.begin(), folder);
    return missing;
}

/// The steps of a transaction, and the bytes that its writes bring.
struct Plan {
    std::vector<JournalStep> steps;
    std::map<std::string, std::string_view> bytesByName;
};

/// Names are freed before they are taken, so no step can land on a file that a later one removes, even on a
/// disk that ignores case.
Result<Plan> planSteps(const FilePath& folder, const std::vector<FileChange>& changes) {
    using Kind = JournalStep::Kind;
    Plan plan;
    std::map<Kind, std::vector<JournalStep>> byKind;
    std::set<FilePath> newFolders;
    for (const FileChange& change : changes) {
        assert(FilePath(change.name).is_relative() && (change.bytes || change.oldName.empty()));
        const std::string& current = change.oldName.empty() ? change.name : change.oldName;
        std::error_code ignored;
        const fs::file_status status = fs::status(folder / current, ignored);
        if (fs::exists(status) && !fs::is_regular_file(status))
            return failure("this is not an ordinary file, so it cannot be replaced; choose another name",
                           (folder / current).string());
        if (!change.bytes) {
            if (fs::exists(status))
                byKind[Kind::Delete].push_back({Kind::Delete, current});
            continue;
        }
        for (const FilePath& missing : missingFolders((folder / change.name).parent_path()))
            newFolders.insert(missing.lexically_relative(folder));
        const JournalStep write = fs::exists(status)
                                      ? JournalStep{Kind::Replace, current, fingerprintOf(*change.bytes)}
                                      : JournalStep{Kind::Create, change.name, fingerprintOf(*change.bytes)};
        const bool moves = write.name != change.name;
        if (moves)
            byKind[Kind::Move].push_back({Kind::Move, current, change.name});
        if (!moves || fingerprintOfFile(folder / current) != write.detail) {
            byKind[write.kind].push_back(write);
            plan.bytesByName[write.name] = *change.bytes;
        }
    }
    for (const FilePath& name : newFolders)
        plan.steps.push_back({Kind::MakeFolder, name.generic_string()});
    for (const Kind kind : {Kind::Delete, Kind::Replace, Kind::Move, Kind::Create})
        plan.steps.insert(plan.steps.end(), byKind[kind].begin(), byKind[kind].end());
    return {std::move(plan)};
}

/// Stops at the first failure, and leaves it to the caller to roll back.
Diagnostics carryOut(const Journal& journal, const FilePath& folder, Plan& plan) {
    if (const std::error_code error = journal.begin())
        return cannotWrite(folder, error).problems;
    for (const JournalStep& step : plan.steps)
        if (const std::error_code error = journal.prepare(step, plan.bytesByName[step.name]))
            return cannotWrite(folder / step.name, error).problems;
    if (const std::error_code error = journal.flush())
        return cannotWrite(folder, error).problems;
    for (const JournalStep& step : plan.steps)
        if (const std::error_code error = journal.take(step))
            return cannotWrite(folder / step.name, error).problems;
    if (const std::error_code error = journal.flush())
        return cannotWrite(folder, error).problems;
    if (const std::error_code error = journal.commit())
        return cannotWrite(folder, error).problems;
    return {};
}

/// The other folders that the changes reach. Two packs may share a file there through a link.
std::set<FilePath> foldersReached(const FilePath& folder, const std::vector<FileChange>& changes) {
    std::set<FilePath> reached;
    for (const FileChange& change : changes)
        reached.insert(
            resolvedPath(folder / (change.oldName.empty() ? change.name : change.oldName)).parent_path());
    std::erase_if(reached, [&](const FilePath& other) {
        std::error_code ignored;
        return !isFolder(other) || fs::equivalent(other, folder, ignored);
    });
    return reached;
}

Diagnostics changeExistingFolder(const FilePath& folder, const std::vector<FileChange>& changes,
                                 const std::function<Diagnostics()>& check) {
    const Result<FolderLock> lock = lockFolder(folder);
    if (!lock)
        return lock.problems;
    std::vector<FolderLock> otherLocks;
    for (const FilePath& other : foldersReached(folder, changes)) {
        Result<FolderLock> otherLock = waitForLock(other);
        if (!otherLock)
            return otherLock.problems;
        otherLocks.push_back(std::move(*otherLock));
    }

    if (Diagnostics refusal = check ? check() : Diagnostics(); !refusal.empty())
        return refusal;
    Result<Plan> plan = planSteps(folder, changes);
    if (!plan || plan->steps.empty())
        return plan.problems;
    const Journal journal(folder, plan->steps);
    Diagnostics problems = carryOut(journal, folder, *plan);
    // If undoing fails too, the journal stays, and the next open tries again.
    if (!problems.empty())
        std::ignore = journal.rollBack();
    return problems;
}

} // namespace

Diagnostics changeFiles(const FilePath& folder, const std::vector<FileChange>& changes,
                        const std::function<Diagnostics()>& check) {
    const std::vector<FilePath> missing = missingFolders(folder);
    std::error_code error;
    for (auto made = missing.begin(); made != missing.end() && !error; ++made) {
        fs::create_directory(*made, error);
        if (!error)
            error = flushFolder(parentOf(*made));
    }
    Diagnostics problems =
        error ? cannotWrite(folder, error).problems : changeExistingFolder(folder, changes, check);
    for (auto made = missing.rbegin(); made != missing.rend() && !problems.empty(); ++made)
        if (isFolder(*made))
            fs::remove(*made, error);
    return problems;
}

Result<FolderLock> lockFolder(const FilePath& folder) {
    Result<FolderLock> lock = waitForLock(folder);
    if (const std::error_code error = lock ? Journal::recover(folder) : std::error_code())
        return failure("a save here was interrupted, and cannot be undone: " + error.message() +
                           "; check the folder's permissions and free space",
                       folder.string());
    return lock;
}

} // namespace fauna
