#include "save/files.h"

#include "load/source.h"

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <unistd.h>

namespace fauna {
namespace {

namespace fs = std::filesystem;

struct FileCloser {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

std::error_code lastError() {
    return {errno, std::generic_category()};
}

/// New content waiting beside its target. It is removed unless it is put in place.
class StagedFile {
public:
    explicit StagedFile(const FilePath& target) {
        // Writing through a link keeps the link.
        std::error_code error;
        m_target = fs::weakly_canonical(target, error);
        if (error)
            m_target = target;
        m_staged = m_target.parent_path() /
                   ("." + m_target.filename().string() + "." + std::to_string(getpid()) + ".tmp");
    }
    StagedFile(const StagedFile&) = delete;
    StagedFile& operator=(const StagedFile&) = delete;
    ~StagedFile() {
        std::error_code ignored;
        fs::remove(m_staged, ignored);
    }

    std::error_code write(const std::string& bytes) {
        std::error_code error;
        const fs::file_status old = fs::status(m_target, error);
        if (fs::exists(old) && !fs::is_regular_file(old))
            return std::make_error_code(fs::is_directory(old) ? std::errc::is_a_directory
                                                              : std::errc::not_supported);
        error.clear();
        if (m_target.has_parent_path())
            fs::create_directories(m_target.parent_path(), error);
        if (error)
            return error;

        const OpenFile file(std::fopen(m_staged.c_str(), "wb"));
        if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
            std::fflush(file.get()) != 0 || fsync(fileno(file.get())) != 0)
            return lastError();
        if (fs::exists(old))
            fs::permissions(m_staged, old.permissions(), error);
        return {};
    }

    std::error_code putInPlace() {
        std::error_code error;
        fs::rename(m_staged, m_target, error);
        return error;
    }

private:
    FilePath m_target, m_staged;
};

/// Removes what a killed process staged for the same target.
void removeLeftovers(const FilePath& target) {
    const std::string prefix = "." + target.filename().string() + ".";
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(target.parent_path(), ignored)) {
        const std::string name = entry.path().filename().string();
        const int process = name.starts_with(prefix) && name.ends_with(".tmp")
                                ? positionOf(name.substr(prefix.size(), name.size() - prefix.size() - 4))
                                : -1;
        if (process > 0 && kill(process, 0) != 0 && errno == ESRCH)
            fs::remove(entry.path(), ignored);
    }
}

Diagnostics cannot(std::string_view verb, const FilePath& path, std::error_code error) {
    return failure("cannot " + std::string(verb) + " this file: " + error.message() +
                       "; check the folder's permissions and free space, or choose another place",
                   path.string())
        .problems;
}

} // namespace

Result<std::string> readFile(const FilePath& path) {
    return readLargeFile(path, mostFileBytes);
}

Result<std::string> readLargeFile(const FilePath& path, std::size_t mostBytes) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (!fs::is_regular_file(status))
        return failure(fs::exists(status) ? "this is not an ordinary file; name one"
                                          : "there is no such file; check the path",
                       path.string());
    const std::uintmax_t size = fs::file_size(path, error);
    if (!error && size > mostBytes)
        return failure("the file is larger than " + std::to_string(mostBytes >> 20) + " MB; split it",
                       path.string());

    std::string bytes(error ? 0 : size, '\0');
    const OpenFile file(std::fopen(path.c_str(), "rb"));
    if (!file || std::fread(bytes.data(), 1, bytes.size(), file.get()) != bytes.size())
        return failure("cannot read this file: " + lastError().message() + "; check its permissions",
                       path.string());
    return {std::move(bytes)};
}

Diagnostics changeFiles(const std::vector<FileChange>& changes) {
    // Sweeping reads the whole folder, so a save of very many files goes without.
    constexpr std::size_t mostSwept = 100;
    std::vector<std::unique_ptr<StagedFile>> staged(changes.size());
    for (std::size_t i = 0; i < changes.size(); ++i) {
        if (!changes[i].bytes)
            continue;
        if (changes.size() <= mostSwept)
            removeLeftovers(changes[i].path);
        staged[i] = std::make_unique<StagedFile>(changes[i].path);
        if (const std::error_code error = staged[i]->write(*changes[i].bytes))
            return cannot("write", changes[i].path, error);
    }
    for (std::size_t i = 0; i < changes.size(); ++i)
        if (const std::error_code error = staged[i] ? staged[i]->putInPlace() : std::error_code{})
            return cannot("replace", changes[i].path, error);
    for (const FileChange& change : changes)
        if (std::error_code error; !change.bytes && !fs::remove(change.path, error) && error)
            return cannot("delete", change.path, error);
    return {};
}

} // namespace fauna
