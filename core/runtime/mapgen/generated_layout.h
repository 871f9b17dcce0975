#pragma once

#include "map/tile_layout.h"

namespace fauna {

/// Generated land is made of isometric tiles, which show as 24 x 12 px.
inline constexpr TileLayout generatedLayout = TileLayout::diamonds(24);

} // namespace fauna
