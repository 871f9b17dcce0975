#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string_view>

// What saving needs that standard C++ lacks. A port to another system rewrites system_files.cpp alone.
namespace fauna {

/// Keeps other Faunakit processes and threads out of a folder. The system frees it if the process dies.
class FolderLock {
public:
    /// Waits for its turn. Sets `error` if the folder cannot be opened, or to `errc::timed_out` if it is
    /// still locked after `patience`.
    FolderLock(const std::filesystem::path& folder, std::chrono::milliseconds patience,
               std::error_code& error);
    FolderLock(FolderLock&& other) noexcept;
    FolderLock& operator=(FolderLock&&) = delete;
    ~FolderLock();

private:
    int m_descriptor = -1;
};

/// Writes a file that does not exist yet, and waits until its bytes are on the disk. With no `permissions`
/// it gets the user's usual ones.
[[nodiscard]] std::error_code writeNewFile(const std::filesystem::path& path, std::string_view bytes,
                                           std::optional<std::filesystem::perms> permissions = {});

/// Waits until the names in a folder are on the disk.
[[nodiscard]] std::error_code flushFolder(const std::filesystem::path& folder);

/// Makes a write past the user's file-size limit fail with an error. Otherwise it ends the process.
void surviveFileSizeLimit();

} // namespace fauna
