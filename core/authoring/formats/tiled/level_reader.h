#pragma once

#include "formats/file_access.h"
#include "formats/tiled/level.h"

namespace fauna::tiled {

/// Whether the text is one of Tiled's files, even one that cannot be read.
[[nodiscard]] bool looksLikeTiledFile(std::string_view text);

/// The same, but not for a tileset.
[[nodiscard]] bool looksLikeLevel(std::string_view text);

/// Reads a level from XML or JSON. Its tilesets and pictures are read through `files`, from the folder of
/// `path`. Each of those that cannot be read gives a warning, and any fault in the level itself gives an
/// error.
[[nodiscard]] Result<Level> readLevel(const std::string& path, std::string_view text,
                                      const FileAccess& files);

/// The same, for a level that is itself read through `files`.
[[nodiscard]] Result<Level> openLevel(const std::string& path, const FileAccess& files);

} // namespace fauna::tiled
