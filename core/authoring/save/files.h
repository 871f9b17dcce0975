#pragma once

#include "base/diagnostic.h"

#include <filesystem>

namespace fauna {

using FilePath = std::filesystem::path;

/// Refuses anything but an ordinary file within the size limit.
[[nodiscard]] Result<std::string> readFile(const FilePath& path);
[[nodiscard]] Result<std::string> readLargeFile(const FilePath& path, std::size_t mostBytes);

struct FileChange {
    FilePath path;
    std::optional<std::string> bytes; ///< Nothing to delete the file.
};

/// Writes every file beside its target first, then replaces the targets, and deletes last.
/// If any cannot be written, none is touched. Missing folders are made.
[[nodiscard]] Diagnostics changeFiles(const std::vector<FileChange>& changes);

} // namespace fauna
