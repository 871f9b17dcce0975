#pragma once

#include "base/diagnostic.h"
#include "capi/faunakit.h"
#include "map/tile_map.h"

namespace fauna::capi {

/// Checks a game's map, and copies it.
[[nodiscard]] Result<TileMap> tileMapFrom(const fk_map* given, const Catalog& catalog);

} // namespace fauna::capi
