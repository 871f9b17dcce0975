#include "map/footing.h"

#include <utility>

namespace fauna {
namespace {

/// The step to the neighbour that a point is close to: -1, 1, or 0 for neither. `share` is how far across
/// its tile the point is, and `clearance` is how close counts, both from 0 to 1.
int nearSide(double share, double clearance) {
    if (share < clearance)
        return -1;
    return share > 1 - clearance ? 1 : 0;
}

/// Only a finite map has blocked tiles. The body counts as a square that lies along the tiles.
bool touchesBlockedTile(const TileMap& map, Vec2 tiles, double halfWidth) {
    if (!map.isFinite())
        return false;
    const double reach = halfWidth / map.layout().spacing();
    for (int u = floorToInt(tiles.x - reach); u <= floorToInt(tiles.x + reach); ++u)
        for (int v = floorToInt(tiles.y - reach); v <= floorToInt(tiles.y + reach); ++v)
            if (map.at(TileCoord{u, v}).isBlocked)
                return true;
    return false;
}

/// Whether `test` holds at points no more than 5 pixels apart along a line, from just after its start.
template <class Test> bool holdsAlong(Place from, Place to, Test&& test) {
    constexpr double probeSpacing = 5;
    const int probes = ceilToInt(length(to - from) / probeSpacing);
    for (int probe = 1; probe <= probes; ++probe)
        if (!test(from + (to - from) * (static_cast<double>(probe) / probes)))
            return false;
    return true;
}

} // namespace

bool hasRoom(const TileMap& map, Place point, const Mobility& mobility) {
    return canEnter(map.at(point), mobility.habitat) &&
           !touchesBlockedTile(map, map.layout().toTileSpace(point.onGround()), mobility.halfWidth);
}

bool isFooting(const TileMap& map, Place point, const Mobility& mobility) {
    // A third of a tile, but not so much on large tiles that a leap could not clear it.
    constexpr double clearShareOfTile = 0.33, maxClearPixels = 5.7;
    const Vec2 tiles = map.layout().toTileSpace(point.onGround());
    const TileCoord coord{floorToInt(tiles.x), floorToInt(tiles.y)};
    const Tile tile = map.at(coord);
    const auto isOpenTowards = [&](TileCoord step) {
        const Tile neighbour = map.at(coord + step);
        return neighbour.level == tile.level || !map.contains(coord + step) ||
               (canWalk(tile.level, neighbour.level, mobility) && mobility.habitat.has(neighbour.kind));
    };
    const double spacing = map.layout().spacing();
    const double clearance =
        clearShareOfTile * spacing <= maxClearPixels ? clearShareOfTile : maxClearPixels / spacing;
    const int u = nearSide(tiles.x - coord.u, clearance);
    const int v = nearSide(tiles.y - coord.v, clearance);
    return canEnter(tile, mobility.habitat) && (u == 0 || isOpenTowards({u, 0})) &&
           (v == 0 || isOpenTowards({0, v})) && !touchesBlockedTile(map, tiles, mobility.halfWidth);
}

bool isOpenLine(const TileMap& map, Place from, Place to, const Mobility& mobility) {
    int level = map.at(from).level;
    return holdsAlong(from, to, [&](Place point) {
        const int before = std::exchange(level, map.at(point).level);
        return canStep(before, level, mobility) && hasRoom(map, point, mobility);
    });
}

bool isEasyLine(const TileMap& map, Place from, Place to, const Mobility& mobility) {
    int level = map.at(from).level;
    return holdsAlong(from, to, [&](Place point) {
        const int before = std::exchange(level, map.at(point).level);
        return canWalk(before, level, mobility) && isFooting(map, point, mobility);
    });
}

bool isBlockedBetween(const TileMap& map, Place from, Place to) {
    return map.isFinite() && !holdsAlong(from, to, [&](Place point) { return !map.at(point).isBlocked; });
}

std::optional<Place> footingNear(const TileMap& map, Place centre, const Mobility& mobility, double radius) {
    const double ringSpacing = std::min(12.0, 0.75 * map.layout().spacing());
    for (int ring = 0; ring * ringSpacing < radius; ++ring) {
        const int points = std::max(6 * ring, 1);
        for (int i = 0; i < points; ++i) {
            const Place point = centre + direction(static_cast<double>(i) / points) * (ring * ringSpacing);
            if (isFooting(map, point, mobility))
                return point;
        }
    }
    return std::nullopt;
}

Vec2 directionToWater(const TileMap& map, TileCoord tile) {
    for (const TileCoord step : {TileCoord{1, 0}, TileCoord{0, 1}, TileCoord{-1, 0}, TileCoord{0, -1}})
        if (map.at(tile + step).level == waterLevel)
            return normalised(map.layout().toGround({1.0 * step.u, 1.0 * step.v}));
    return {};
}

} // namespace fauna
