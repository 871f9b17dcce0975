#pragma once

#include "catalog/catalog.h"
#include "map/tile_map.h"

#include <optional>

// Where on a map an animal may stand or swim, and which ways it can take.
namespace fauna {

/// The kinds of terrain that an animal may be on.
using Habitat = SetOf<TerrainKind>;

[[nodiscard]] inline bool canEnter(const Tile& tile, Habitat habitat) {
    return habitat.has(tile.kind) && !tile.isBlocked;
}

/// Whether a point is in the habitat, and a third of a tile clear of any cliff, shore or blocked tile.
[[nodiscard]] bool isFooting(const TileMap& map, Place point, Habitat habitat);

/// Whether an animal can go from one level to another. One that `climbs` can take a single dry step.
[[nodiscard]] constexpr bool canStep(int from, int to, bool climbs) {
    const bool isOneStep = from == to + 1 || to == from + 1;
    return from == to || (climbs && isOneStep && from != waterLevel && to != waterLevel);
}

/// Whether a straight line keeps to the habitat, takes only steps that are allowed, and ends on footing.
[[nodiscard]] bool isClearWay(const TileMap& map, Place from, Place to, Habitat habitat, bool climbs = false);

/// The footing nearest to `centre`, give or take a few pixels; nothing if there is none within `radius`
/// ground pixels.
[[nodiscard]] std::optional<Place> footingNear(const TileMap& map, Place centre, Habitat habitat,
                                               double radius = 2400);

/// A unit vector towards the water that shares a side with a tile; zero if none does.
[[nodiscard]] Vec2 directionToWater(const TileMap& map, TileCoord tile);

} // namespace fauna
