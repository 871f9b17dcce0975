#include "save/stored_pack.h"

#include "save/patch_source.h"

namespace fauna {
namespace {

namespace fs = std::filesystem;

/// The entries of a folder by name, in a fixed order.
Names listFolder(const FilePath& folder, Diagnostics& problems) {
    Names names;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error))
        names.push_back(entry->path().filename().string());
    if (error)
        append(problems, failure("cannot read this folder: " + error.message() + "; check its permissions",
                                 folder.string())
                             .problems);
    std::sort(names.begin(), names.end());
    return names;
}

bool isFolder(const FilePath& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

bool isPresent(const FilePath& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

Result<PackSource> readPackFolder(const FilePath& folder) {
    Diagnostics problems, strays;
    Names names;
    for (const std::string& name : listFolder(folder, problems)) {
        if (!isFolder(folder / name))
            names.push_back(name);
        else if (sectionOf(lowered(name)) != Section::None)
            for (const std::string& inner : listFolder(folder / name, problems))
                names.push_back((FilePath(name) / inner).generic_string());
    }

    constexpr std::size_t mostFiles = 50000;
    if (names.size() > mostFiles)
        return failure("this folder has over 50000 files, which is more than a pack may; split it",
                       folder.string());

    std::vector<NamedBytes> files;
    for (const std::string& name : names) {
        if (entityOfFile(name)) {
            Result<std::string> bytes = readFile(folder / name);
            append(problems, bytes.problems);
            files.push_back({name, std::move(bytes.value).value_or("")});
        } else if (lowered(name).ends_with(".yaml.txt") ||
                   (isFolder(folder / name) && name.find("/.") == std::string::npos)) {
            strays.push_back(
                {.severity = Severity::Warning,
                 .message =
                     "this is not read; an entity is a file named ID.yaml, directly in its section's folder",
                 .file = name});
        }
    }
    PackSource source = readFolder(std::move(files));
    append(source.problems, strays);
    if (problems.empty() && !source.files.contains({}))
        return failure("this folder is not a pack, as it has no pack.yaml; make one with 'faunakit new'",
                       (folder / "pack.yaml").string());
    if (!problems.empty())
        return Failure{std::move(problems)};
    return {std::move(source)};
}

} // namespace

Result<StoredPack> StoredPack::open(const FilePath& path) {
    const FilePath parent = path.has_parent_path() ? path.parent_path() : ".";
    const bool isManifest =
        path.filename() == "pack.yaml" && std::any_of(sections.begin(), sections.end(), [&](Section section) {
            return isFolder(parent / folderOf(section));
        });
    if (isManifest || isFolder(path)) {
        const FilePath folder = isManifest ? parent : path;
        Result<PackSource> source = readPackFolder(folder);
        if (!source)
            return Failure{std::move(source.problems)};
        return {StoredPack(folder, std::move(*source))};
    }
    Result<std::string> bytes = readFile(path);
    if (!bytes)
        return Failure{std::move(bytes.problems)};
    return {StoredPack(path, readExport({path.filename().string(), std::move(*bytes)}))};
}

Result<StoredPack> StoredPack::create(const FilePath& folder, const Pack& pack, const PackSource& texts) {
    Diagnostics problems;
    Names held = isPresent(folder) ? listFolder(folder, problems) : Names{};
    std::erase(held, ".git");
    if (!held.empty() || (isPresent(folder) && !isFolder(folder)))
        return failure("this already holds files; choose a new or empty folder", folder.string());

    StoredPack stored(folder, {});
    Result<PackSource> source = patchSource(texts.isExport ? PackSource{} : texts, pack);
    problems = source ? stored.write(std::move(*source)) : stored.withFullNames(source.problems);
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
    std::vector<FileChange> changes;
    Diagnostics clashes;
    const auto change = [&](const std::string& name, const Provenance& read, const Provenance& now) {
        const auto overruled = m_overruled.find(name);
        const Provenance& was = overruled != m_overruled.end() ? overruled->second : read;
        if (was && now && *was == *now)
            return;
        const std::optional<std::string> onDisk = readFile(pathOf(name)).value;
        if (onDisk && !(was && *onDisk == *was) && !(now && *onDisk == *now))
            append(clashes,
                   failure("another program changed this file since it was read, so nothing was saved; "
                           "choose which version to keep, or save a copy elsewhere",
                           pathOf(name).string())
                       .problems);
        changes.push_back({pathOf(name), now ? std::optional(*now) : std::nullopt});
    };
    for (const auto& [entity, file] : next.files) {
        const auto old = m_source.files.find(entity);
        change(file->name, old != m_source.files.end() ? old->second->bytes : nullptr, file->bytes);
    }
    for (const auto& [entity, file] : m_source.files)
        if (!next.files.contains(entity))
            change(file->name, file->bytes, nullptr);

    Diagnostics problems = clashes.empty() ? changeFiles(changes) : clashes;
    if (problems.empty()) {
        m_source = std::move(next);
        m_overruled.clear();
    }
    return problems;
}

Diagnostics StoredPack::refusalOfOutput(const FilePath& path) const {
    std::error_code ignored;
    const FilePath inside = fs::relative(fs::absolute(path, ignored), m_path, ignored);
    if (m_source.isExport ? inside != "." : !entityOfFile(inside.generic_string()))
        return {};
    return failure("this is the place of one of the pack's own files; write somewhere else", path.string())
        .problems;
}

Diagnostics StoredPack::withFullNames(Diagnostics problems) const {
    for (Diagnostic& problem : problems)
        problem.file = pathOf(problem.file).string();
    return problems;
}

} // namespace fauna
