#pragma once

#include "formats/file_access.h"
#include "formats/tiled/source_file.h"

namespace fauna::tiled {

/// Adds the tilesets that the level's `root` holds or names. One whose own file cannot be read gives a
/// warning, and is added with only a name.
void readTilesets(const Element& root, const FileAccess& files, Level& level, Diagnostics& warnings);

} // namespace fauna::tiled
