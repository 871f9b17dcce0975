#pragma once

#include "catalog/catalog.h"
#include "map/tile_map.h"

#include <functional>
#include <optional>

// Where on a map an animal may stand or swim, and which ways it can take.
namespace fauna {

/// The terrains that an animal may be on.
using Habitat = TerrainSet;

[[nodiscard]] inline bool canEnter(const Tile& tile, Habitat habitat) {
    return habitat.has(tile.terrain) && !tile.isBlocked;
}

/// The ground that a leap up or down a terrace covers, in ground pixels.
inline constexpr double leapLength = 24;

/// All that decides where a body can go on foot or by swimming.
struct Mobility {
    Habitat habitat;
    bool climbs = false;       ///< It can leap up or down one dry terrace.
    bool crossesShore = false; ///< It can go between water and the lowland, if its habitat has both.
    double halfWidth = 2.5;    ///< It keeps this many ground pixels from blocked tiles.
    /// The radius of the circle that it keeps clear of trunks or, if it lives only in water, of the bank.
    double footprint = 0;
};

/// Whether a body can go from one tile to the next without leaping.
[[nodiscard]] constexpr bool canWalk(Surface from, Surface to, const Mobility& mobility) {
    return from.joins(to) || (mobility.crossesShore && from.level + to.level == waterLevel + lowland);
}

/// The same, by walking or leaping.
[[nodiscard]] constexpr bool canStep(Surface from, Surface to, const Mobility& mobility) {
    const bool isOneDryStep = (from.level == to.level + 1 || to.level == from.level + 1) &&
                              from.level != waterLevel && to.level != waterLevel;
    return canWalk(from, to, mobility) || (mobility.climbs && isOneDryStep);
}

/// Whether a point is in the habitat, with room for the body between any blocked tiles.
[[nodiscard]] bool hasRoom(const TileMap& map, Place point, const Mobility& mobility);

/// Whether a circle overlaps the trunk of a tree, or the base of any other scenery that casts a shadow.
[[nodiscard]] bool touchesTrunk(const TileMap& map, Place centre, double radius);

/// Whether there is nothing but unblocked water of a habitat within `reach` ground pixels of a place.
[[nodiscard]] bool isOpenWater(const TileMap& map, Place centre, double reach, Habitat habitat);

/// Whether it has room there, has its footprint free, and is a few pixels clear of any cliff, or of a shore
/// that it cannot cross.
[[nodiscard]] bool isFooting(const TileMap& map, Place point, const Mobility& mobility);

/// Whether a straight line has room all along it, and takes only steps that are allowed.
[[nodiscard]] bool isOpenLine(const TileMap& map, Place from, Place to, const Mobility& mobility);

/// Whether the line is open, and ends on footing.
[[nodiscard]] inline bool isClearWay(const TileMap& map, Place from, Place to, const Mobility& mobility) {
    return isOpenLine(map, from, to, mobility) && isFooting(map, to, mobility);
}

/// Whether a straight line has footing all along it, and needs no leap.
[[nodiscard]] bool isEasyLine(const TileMap& map, Place from, Place to, const Mobility& mobility);

/// Whether a leap along a unit `heading` would go up or down a terrace, past any trunks and on to footing.
[[nodiscard]] bool canLeap(const TileMap& map, Place from, Vec2 heading, const Mobility& mobility);

/// Whether a blocked tile lies on the straight line between two points.
[[nodiscard]] bool isBlockedBetween(const TileMap& map, Place from, Place to);

/// The footing nearest to `centre`, give or take a few pixels; nothing if there is none within `radius`
/// ground pixels. `isFree` may rule out more.
[[nodiscard]] std::optional<Place> footingNear(const TileMap& map, Place centre, const Mobility& mobility,
                                               double radius = 2400,
                                               const std::function<bool(Place)>& isFree = {});

/// A unit vector towards the water that shares a side with a tile; zero if none does.
[[nodiscard]] Vec2 directionToWater(const TileMap& map, TileCoord tile);

} // namespace fauna
