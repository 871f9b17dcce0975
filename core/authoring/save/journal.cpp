#include "save/journal.h"

#include "save/system_files.h"

#include <algorithm>
#include <set>

namespace fauna {
namespace {

namespace fs = std::filesystem;
using StepKind = JournalStep::Kind;

/// A transaction is committed by renaming its journal from the first of these to the second.
constexpr std::string_view openJournalName = ".faunakit-journal",
                           committedJournalName = ".faunakit-committed";

/// A hidden neighbour of `target`. Its name is short however long the target's is.
FilePath hiddenBeside(const FilePath& target, std::string_view ending) {
    return target.parent_path() /
           (".faunakit-" + fingerprintOf(target.filename().string()) + std::string(ending));
}

FilePath stagedFileOf(const FilePath& target) {
    return hiddenBeside(target, ".new");
}

FilePath keptFileOf(const FilePath& target) {
    return hiddenBeside(target, ".old");
}

/// A link counts, even if what it names is missing.
bool hasEntry(const FilePath& path) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path, ignored));
}

std::error_code renameFile(const FilePath& from, const FilePath& to) {
    std::error_code error;
    fs::rename(from, to, error);
    return error;
}

std::error_code removeIfPresent(const FilePath& path) {
    std::error_code error;
    if (hasEntry(path))
        fs::remove(path, error);
    return error;
}

/// Writes the new bytes beside the target, and keeps the old ones under a second name.
std::error_code stageWrite(const FilePath& target, std::string_view bytes) {
    std::error_code error;
    const fs::file_status old = fs::status(target, error);
    if (!fs::exists(old))
        return writeNewFile(stagedFileOf(target), bytes);
    if (error = writeNewFile(stagedFileOf(target), bytes, old.permissions()); error)
        return error;
    fs::create_hard_link(target, keptFileOf(target), error);
    if (!error)
        return {};
    // Memory sticks and some shared folders have no hard links.
    const Result<std::string> oldBytes = readLargeFile(target, fs::file_size(target, error));
    return oldBytes ? writeNewFile(keptFileOf(target), *oldBytes, old.permissions())
                    : std::make_error_code(std::errc::permission_denied);
}

/// A journal may come with someone else's pack, so it may name nothing outside its folder.
bool staysInside(const FilePath& name) {
    return name.is_relative() && std::find(name.begin(), name.end(), "..") == name.end();
}

/// Each step is three fields, and each field ends with a zero byte, which no file's name can hold. If the
/// list was cut short, no step had been taken.
std::vector<JournalStep> parseSteps(const std::string& bytes) {
    const Names fields = split(bytes, '\0');
    std::vector<JournalStep> steps;
    for (std::size_t i = 0; i + 3 < fields.size(); i += 3)
        if (staysInside(fields[i + 1]) && staysInside(fields[i + 2]))
            steps.push_back({static_cast<StepKind>(fields[i][0]), fields[i + 1], fields[i + 2]});
    return steps;
}

} // namespace

Journal::Journal(FilePath folder, std::vector<JournalStep> steps)
    : m_folder(std::move(folder)), m_steps(std::move(steps)) {}

bool Journal::existsIn(const FilePath& folder) {
    return hasEntry(folder / openJournalName) || hasEntry(folder / committedJournalName);
}

std::error_code Journal::recover(const FilePath& folder) {
    if (!existsIn(folder))
        return {};
    const bool isCommitted = hasEntry(folder / committedJournalName);
    const Result<std::string> bytes =
        readFile(folder / (isCommitted ? committedJournalName : openJournalName));
    if (!bytes)
        return std::make_error_code(std::errc::permission_denied);
    const Journal journal(folder, parseSteps(*bytes));
    return isCommitted ? journal.removeKeptFiles() : journal.rollBack();
}

FilePath Journal::targetOf(const JournalStep& step) const {
    const bool writes = step.kind == StepKind::Replace || step.kind == StepKind::Create;
    return writes ? resolvedPath(m_folder / step.name) : m_folder / step.name;
}

std::error_code Journal::begin() const {
    std::string bytes;
    for (const JournalStep& step : m_steps)
        bytes += std::string{static_cast<char>(step.kind), '\0'} + step.name + '\0' + step.detail + '\0';
    const std::error_code error = writeNewFile(m_folder / openJournalName, bytes);
    return error ? error : flushFolder(m_folder);
}

std::error_code Journal::prepare(const JournalStep& step, std::string_view bytes) const {
    std::error_code error;
    if (step.kind == StepKind::MakeFolder)
        fs::create_directory(targetOf(step), error);
    else if (step.kind == StepKind::Replace || step.kind == StepKind::Create)
        error = stageWrite(targetOf(step), bytes);
    return error;
}

std::error_code Journal::take(const JournalStep& step) const {
    const FilePath target = targetOf(step);
    switch (step.kind) {
    case StepKind::Delete:
        return renameFile(target, keptFileOf(target));
    case StepKind::Move:
        return renameFile(target, m_folder / step.detail);
    case StepKind::Replace:
    case StepKind::Create:
        return renameFile(stagedFileOf(target), target);
    case StepKind::MakeFolder:
        break;
    }
    return {};
}

std::error_code Journal::flush() const {
    std::set<FilePath> folders;
    for (const JournalStep& step : m_steps) {
        folders.insert(targetOf(step).parent_path());
        if (step.kind == StepKind::Move)
            folders.insert((m_folder / step.detail).parent_path());
    }
    for (const FilePath& folder : folders)
        if (const std::error_code error = isFolder(folder) ? flushFolder(folder) : std::error_code())
            return error;
    return {};
}

std::error_code Journal::commit() const {
    if (const std::error_code error = renameFile(m_folder / openJournalName, m_folder / committedJournalName))
        return error;
    // The change stands from here on. If clearing up fails, the next open tries again.
    if (!flushFolder(m_folder))
        std::ignore = removeKeptFiles();
    return {};
}

std::error_code Journal::removeKeptFiles() const {
    // A link that was written through and then moved leads to its kept file by its new name.
    for (const JournalStep& step : m_steps) {
        const FilePath target =
            step.kind == StepKind::Move ? resolvedPath(m_folder / step.detail) : targetOf(step);
        if (const std::error_code error = removeIfPresent(keptFileOf(target)))
            return error;
    }
    return removeIfPresent(m_folder / committedJournalName);
}

std::error_code Journal::undo(const JournalStep& step) const {
    const FilePath target = targetOf(step), staged = stagedFileOf(target), kept = keptFileOf(target);
    const auto holdsNewBytes = [&] { return !hasEntry(staged) && fingerprintOfFile(target) == step.detail; };
    std::error_code error, ignored;
    switch (step.kind) {
    case StepKind::MakeFolder:
        if (isFolder(target))
            fs::remove(target, ignored); // It stays if someone has put a file in it.
        return {};
    case StepKind::Move: {
        // On a disk that ignores case, both names of a change of case lead to the one file.
        const FilePath moved = m_folder / step.detail;
        const bool isFree = !hasEntry(target) || (lowered(step.name) == lowered(step.detail) &&
                                                  fs::equivalent(target, moved, ignored));
        return isFree && hasEntry(moved) ? renameFile(moved, target) : std::error_code();
    }
    case StepKind::Delete:
        if (hasEntry(kept) && !hasEntry(target))
            error = renameFile(kept, target);
        break;
    case StepKind::Replace:
        if (hasEntry(kept) && holdsNewBytes())
            error = renameFile(kept, target);
        break;
    case StepKind::Create:
        if (holdsNewBytes())
            error = removeIfPresent(target);
        break;
    }
    // The staged file goes last, since it shows that the step was not taken.
    if (!error)
        error = removeIfPresent(kept);
    return error ? error : removeIfPresent(staged);
}

std::error_code Journal::rollBack() const {
    for (std::size_t left = m_steps.size(); left > 0; --left)
        if (const std::error_code error = undo(m_steps[left - 1]))
            return error;
    const std::error_code error = flush();
    return error ? error : removeIfPresent(m_folder / openJournalName);
}

} // namespace fauna
