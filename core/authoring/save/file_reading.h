#pragma once

#include "base/diagnostic.h"
#include "base/digest.h"
#include "base/text.h"

#include <filesystem>

namespace fauna {

using FilePath = std::filesystem::path;

/// Refuses anything but an ordinary file within the size limit.
[[nodiscard]] Result<std::string> readFile(const FilePath& path);
[[nodiscard]] Result<std::string> readLargeFile(const FilePath& path, std::size_t maxBytes);

/// The names of a folder's entries, sorted.
[[nodiscard]] Result<Names> listFolder(const FilePath& folder);

/// These two follow links.
[[nodiscard]] bool isFolder(const FilePath& path);
[[nodiscard]] bool isPresent(const FilePath& path);

/// The folder that holds `path`, which is "." for a bare name.
[[nodiscard]] FilePath parentOf(const FilePath& path);

/// Where a write to `path` lands: an absolute path with every link followed, even one to a missing file.
[[nodiscard]] FilePath resolvedPath(const FilePath& path);

/// `fingerprintOf` a file of any size; empty if it cannot be read.
[[nodiscard]] std::string fingerprintOfFile(const FilePath& path);

} // namespace fauna
