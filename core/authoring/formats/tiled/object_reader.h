#pragma once

#include "formats/tiled/source_file.h"

namespace fauna::tiled {

/// The objects of an object layer, in the order that they are drawn. `level` gives the grid.
[[nodiscard]] std::vector<LevelObject> readObjects(const Element& layer, const Level& level);

} // namespace fauna::tiled
