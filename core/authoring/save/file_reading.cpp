#include "save/file_reading.h"

#include "load/pack_source.h"

#include <cerrno>
#include <fstream>
#include <limits>

namespace fauna {

namespace fs = std::filesystem;

Result<std::string> readFile(const FilePath& path) {
    return readLargeFile(path, maxFileBytes);
}

Result<std::string> readLargeFile(const FilePath& path, std::size_t maxBytes) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (!fs::is_regular_file(status))
        return failure(fs::exists(status) ? "this is not an ordinary file; name one"
                                          : "there is no such file; check the path",
                       path.string());

    // The size is that of the open file, since a save may put another in its place at any time.
    std::ifstream file(path, std::ios::binary | std::ios::ate);
    const std::streamoff size = std::max<std::streamoff>(file.tellg(), 0);
    if (static_cast<std::size_t>(size) > maxBytes)
        return failure("the file is larger than " + std::to_string(maxBytes >> 20) + " MB; split it",
                       path.string());
    std::string bytes(static_cast<std::size_t>(size), '\0');
    if (!file.seekg(0).read(bytes.data(), size))
        return failure("cannot read this file: " + std::generic_category().message(errno) +
                           "; check its permissions",
                       path.string());
    return {std::move(bytes)};
}

Result<Names> listFolder(const FilePath& folder) {
    Names names;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error))
        names.push_back(entry->path().filename().string());
    if (error)
        return failure("cannot read this folder: " + error.message() + "; check its permissions",
                       folder.string());
    std::sort(names.begin(), names.end());
    return {std::move(names)};
}

bool isFolder(const FilePath& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

bool isPresent(const FilePath& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

FilePath parentOf(const FilePath& path) {
    return path.has_parent_path() ? path.parent_path() : ".";
}

FilePath resolvedPath(const FilePath& path) {
    constexpr int maxLinks = 40;
    std::error_code error;
    FilePath place = fs::absolute(path, error);
    for (int links = 0; links < maxLinks && fs::is_symlink(place, error); ++links)
        place = place.parent_path() / fs::read_symlink(place, error);
    const FilePath resolved = fs::weakly_canonical(place, error);
    return error ? place : resolved;
}

std::string fingerprintOfFile(const FilePath& path) {
    const Result<std::string> bytes = readLargeFile(path, std::numeric_limits<std::size_t>::max());
    return bytes ? fingerprintOf(*bytes) : "";
}

} // namespace fauna
