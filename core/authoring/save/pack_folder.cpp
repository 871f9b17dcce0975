#include "save/pack_folder.h"

#include "save/journal.h"
#include "save/transaction.h"
#include "text/charsets.h"

namespace fauna {
namespace {

struct FolderContents {
    std::vector<NamedBytes> files;
    Diagnostics warnings;
};

Diagnostic warningAbout(const std::string& name, std::string message) {
    return {.severity = Severity::Warning, .message = std::move(message), .file = name};
}

/// The section's folder that `name` is a slip for, or empty.
std::string sectionFolderLike(const std::string& name) {
    Names folders;
    for (const Section section : sections) {
        if (lowered(name) == nounOf(section))
            return std::string(folderOf(section));
        folders.emplace_back(folderOf(section));
    }
    return name.starts_with('.') ? "" : nearestName(lowered(name), folders);
}

/// The names at the top of the pack, and those directly inside each section's folder.
Result<Names> namesInPack(const FilePath& folder) {
    constexpr std::size_t maxFiles = 50000;
    const Result<Names> top = listFolder(folder);
    if (!top)
        return Failure{top.problems};
    Names names;
    for (const std::string& name : *top) {
        if (sectionOf(lowered(name)) == Section::None || !isFolder(folder / name)) {
            names.push_back(name);
            continue;
        }
        const Result<Names> inner = listFolder(folder / name);
        if (!inner)
            return Failure{inner.problems};
        for (const std::string& file : *inner)
            names.push_back((FilePath(name) / file).generic_string());
    }
    if (names.size() > maxFiles)
        return failure("this folder has over 50000 files, which is more than a pack may; split it",
                       folder.string());
    return {std::move(names)};
}

/// Why something that is not an entity's file deserves a warning, or empty.
std::string concernAboutStray(const FilePath& folder, const std::string& name) {
    const bool isInSection = name.find('/') != std::string::npos;
    const bool isVisibleFolder = isFolder(folder / name) && name.find("/.") == std::string::npos;
    if (lowered(name).ends_with(".yaml.txt") || (isInSection && isVisibleFolder))
        return "this is not read; an entity is a file named ID.yaml, directly in its section's folder";
    if (const std::string meant = isVisibleFolder ? sectionFolderLike(name) : ""; !meant.empty())
        return "this folder is not read; did you mean " + inQuotes(meant) + "?";
    return {};
}

Result<FolderContents> contentsOfPack(const FilePath& folder) {
    const Result<FolderLock> lock = lockFolder(folder);
    const Result<Names> names = lock ? namesInPack(folder) : Failure{lock.problems};
    if (!names)
        return Failure{names.problems};
    FolderContents contents;
    Diagnostics problems;
    for (const std::string& name : *names) {
        if (entityOfFile(name)) {
            Result<std::string> bytes = readFile(folder / name);
            append(problems, bytes.problems);
            contents.files.push_back({name, std::move(bytes.value).value_or("")});
        } else if (std::string concern = concernAboutStray(folder, name); !concern.empty()) {
            contents.warnings.push_back(warningAbout(name, std::move(concern)));
        }
    }
    if (!problems.empty())
        return Failure{std::move(problems)};
    return {std::move(contents)};
}

Diagnostics unportableNames(const PackSource& source) {
    Diagnostics warnings;
    std::map<std::string, std::string> byLowerCase;
    for (const auto& [entity, file] : source.files) {
        const auto [first, isNew] = byLowerCase.emplace(lowered(entity.text()), file->name);
        if (!isNew)
            warnings.push_back(warningAbout(
                file->name, "this differs from " + first->second +
                                " only in letter case, so Windows and macOS would keep one of the two; "
                                "rename one"));
        if (isDeviceName(entity.id))
            warnings.push_back(warningAbout(file->name, "Windows cannot hold a file named " +
                                                            inQuotes(entity.id) + "; rename it"));
    }
    return warnings;
}

} // namespace

Result<DecodedText> decodePackText(std::string_view bytes) {
    return decodeText(bytes, "retype it or, if the whole file is in another encoding, run 'faunakit convert "
                             "PACK --from windows-1252' with that encoding's name");
}

bool isPackFolder(const FilePath& folder) {
    for (const char* name : {"pack.yaml", "pack.yml", "Pack.yaml"})
        if (Result<std::string> bytes = readFile(folder / name))
            return entitiesOf(packOf(readExport({name, std::move(*bytes)}, decodePackText))).size() == 1;
    return false;
}

Result<PackSource> readPackFolder(const FilePath& folder) {
    // Parsing is the slow part, so it happens after the lock is freed.
    Result<FolderContents> contents = contentsOfPack(folder);
    if (!contents)
        return Failure{std::move(contents.problems)};
    PackSource source = readFolder(std::move(contents->files), decodePackText);
    if (!source.files.contains({}))
        return failure("this folder is not a pack, as it has no pack.yaml; make one with 'faunakit new'",
                       (folder / "pack.yaml").string());
    append(source.problems, contents->warnings);
    append(source.problems, unportableNames(source));
    return {std::move(source)};
}

Result<PackSource> readExportFile(const FilePath& path) {
    // One file is replaced in one step, so it needs the lock only to clear up after a save that died.
    if (Journal::existsIn(parentOf(path)))
        if (const Result<FolderLock> lock = lockFolder(parentOf(path)); !lock)
            return Failure{lock.problems};
    Result<std::string> bytes = readFile(path);
    if (!bytes)
        return Failure{std::move(bytes.problems)};
    return {readExport({path.filename().string(), std::move(*bytes)}, decodePackText)};
}

} // namespace fauna
