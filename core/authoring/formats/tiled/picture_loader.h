#pragma once

#include "formats/file_access.h"
#include "formats/tiled/level.h"

#include <set>

namespace fauna::tiled {

/// Gives pixels to the image layers, and to the pictures that `usedTiles` come from. Each file that cannot be
/// read gives one warning.
void loadPictures(Level& level, const std::set<Gid>& usedTiles, const FileAccess& files,
                  Diagnostics& warnings);

} // namespace fauna::tiled
