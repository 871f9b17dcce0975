#include "save/export_writer.h"

#include "save/pack_folder.h"
#include "save/transaction.h"

#include <set>

namespace fauna {
namespace {

bool isSameFile(const FilePath& a, const FilePath& b) {
    std::error_code ignored;
    return std::filesystem::equivalent(a, b, ignored);
}

/// Whether a file at this absolute path is, or would be, read as part of the pack whose folder holds it.
bool liesInPack(const FilePath& path) {
    const FilePath folder = path.parent_path();
    if (entityOfFile(path.filename().string()))
        return isPackFolder(folder);
    return entityOfFile((folder.filename() / path.filename()).generic_string()) &&
           isPackFolder(folder.parent_path());
}

/// The pack's files and folders may be links to anywhere.
bool isReachedFrom(const StoredPack& pack, const FilePath& path) {
    const auto wouldJoin = [&](Section section) {
        const FilePath folder = folderOf(section);
        return entityOfFile((folder / path.filename()).generic_string()) &&
               isSameFile(path.parent_path(), pack.path() / folder);
    };
    return std::ranges::any_of(sections, wouldJoin) ||
           std::ranges::any_of(pack.source().files, [&](const auto& entry) {
               return isSameFile(path, pack.pathOf(entry.second->name));
           });
}

bool belongsToPack(const FilePath& path, const StoredPack* openPack) {
    std::error_code ignored;
    const FilePath resolved = resolvedPath(path);
    return liesInPack(std::filesystem::absolute(path, ignored).lexically_normal()) || liesInPack(resolved) ||
           (openPack != nullptr && isReachedFrom(*openPack, resolved));
}

bool isAlreadyThere(const Output& output) {
    return readLargeFile(output.path, output.bytes.size()).value == output.bytes;
}

/// Why the output may not be written, or empty.
std::string objectionTo(const Output& output, const OverwriteRules& rules) {
    if (isFolder(output.path) || !output.path.has_filename())
        return "cannot write here, as this is a folder; name a file";
    if (belongsToPack(output.path, rules.openPack) && !isAlreadyThere(output))
        return "this is the place of one of a pack's own files; write somewhere else";
    if (!rules.force && replacesForeignFile(output))
        return "this file was not written by Faunakit, so nothing was replaced; write somewhere else, or "
               "replace it with --force";
    return {};
}

} // namespace

bool replacesForeignFile(const Output& output) {
    return output.isOurs && isPresent(output.path) && !output.isOurs() && !isAlreadyThere(output);
}

Diagnostics refusalOfOutputs(const std::vector<Output>& outputs, const OverwriteRules& rules) {
    Diagnostics problems;
    std::set<FilePath> places;
    for (const Output& output : outputs) {
        std::string objection = objectionTo(output, rules);
        if (!places.insert(resolvedPath(output.path)).second)
            objection = "two files would be written here; give each a name of its own";
        if (!objection.empty())
            problems.push_back({.message = std::move(objection), .file = output.path.string()});
    }
    return problems;
}

Diagnostics writeOutputs(const std::vector<Output>& outputs, const OverwriteRules& rules) {
    if (Diagnostics refusal = refusalOfOutputs(outputs, rules); !refusal.empty())
        return refusal;
    std::map<FilePath, std::vector<FileChange>> byFolder;
    for (const Output& output : outputs)
        byFolder[parentOf(output.path)].push_back({output.path.filename().string(), output.bytes});

    Names written;
    for (const auto& [folder, changes] : byFolder) {
        // The check is repeated under the lock, since another writer may have come first.
        Diagnostics problems = changeFiles(folder, changes, [&] { return refusalOfOutputs(outputs, rules); });
        if (!problems.empty() && !written.empty())
            problems.push_back({Severity::Note, "these were written before that: " + joined(written, ", ")});
        if (!problems.empty())
            return problems;
        for (const FileChange& change : changes)
            written.push_back((folder / change.name).string());
    }
    return {};
}

std::function<bool()> fileHolds(FilePath path, std::string mark) {
    return [path = std::move(path), mark = std::move(mark)] {
        const Result<std::string> bytes = readFile(path);
        return bytes && bytes->find(mark) != std::string::npos;
    };
}

} // namespace fauna
