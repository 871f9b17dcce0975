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

/// Whether `test(coord)` holds for any tile under a square that lies along the tiles. `middle` is in tile
/// space, and `reach` is half the square's side in ground pixels.
template <class Test> bool anyTileWithin(const TileMap& map, Vec2 middle, double reach, Test&& test) {
    const double tiles = map.layout().inTiles(reach);
    const TileCoord first{floorToInt(middle.x - tiles), floorToInt(middle.y - tiles)};
    const TileCoord last{floorToInt(middle.x + tiles), floorToInt(middle.y + tiles)};
    for (int u = first.u; u <= last.u; ++u)
        for (int v = first.v; v <= last.v; ++v)
            if (test(TileCoord{u, v}))
                return true;
    return false;
}

/// The body counts as a square that lies along the tiles.
bool touchesBlockedTile(const TileMap& map, Vec2 tiles, double halfWidth) {
    return map.mayHaveBlockedTiles() &&
           anyTileWithin(map, tiles, halfWidth, [&](TileCoord coord) { return map.at(coord).isBlocked; });
}

/// For a swimmer, water that is not in its habitat counts as bank too.
bool touchesBank(const TileMap& map, Vec2 tiles, const Mobility& mobility) {
    const double radiusInTiles = map.layout().inTiles(mobility.footprint);
    return anyTileWithin(map, tiles, mobility.footprint, [&](TileCoord coord) {
        if (const Tile tile = map.at(coord); tile.level == waterLevel && mobility.habitat.has(tile.terrain))
            return false;
        const Vec2 nearest{std::clamp(tiles.x, 1.0 * coord.u, coord.u + 1.0),
                           std::clamp(tiles.y, 1.0 * coord.v, coord.v + 1.0)};
        return dot(nearest - tiles, nearest - tiles) < radiusInTiles * radiusInTiles;
    });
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

bool touchesTrunk(const TileMap& map, Place centre, double radius) {
    if (!map.mayHaveScenery())
        return false;
    const Vec2 ground = centre.onGround();
    return anyTileWithin(map, map.layout().toTileSpace(ground), radius, [&](TileCoord coord) {
        const Tile tile = map.at(coord);
        const Vec2 gap = tile.sceneryAt - ground;
        const double room = radius + tile.trunkRadius();
        return tile.sceneryRadius > 0 && dot(gap, gap) < room * room;
    });
}

bool isOpenWater(const TileMap& map, Place centre, double reach, Habitat habitat) {
    return !anyTileWithin(map, map.layout().toTileSpace(centre.onGround()), reach, [&](TileCoord coord) {
        const Tile tile = map.at(coord);
        return tile.level != waterLevel || !canEnter(tile, habitat);
    });
}

bool isFooting(const TileMap& map, Place point, const Mobility& mobility) {
    // A third of a tile, but not so much on large tiles that a leap could not clear it.
    constexpr double clearShareOfTile = 0.33, maxClearPixels = 5.7;
    const Vec2 tiles = map.layout().toTileSpace(point.onGround());
    if (mobility.footprint > 0 && !mobility.crossesShore && mobility.habitat.hasWater())
        return !touchesBank(map, tiles, mobility) && !touchesBlockedTile(map, tiles, mobility.halfWidth);
    const TileCoord coord{floorToInt(tiles.x), floorToInt(tiles.y)};
    const Tile tile = map.at(coord);
    const auto isOpenTowards = [&](TileCoord step) {
        const Tile neighbour = map.at(coord + step);
        return neighbour.level == tile.level || !map.contains(coord + step) ||
               (canWalk(tile.surface(), neighbour.surface(), mobility) &&
                mobility.habitat.has(neighbour.terrain));
    };
    const double clearance = std::min(clearShareOfTile, map.layout().inTiles(maxClearPixels));
    const int u = nearSide(tiles.x - coord.u, clearance);
    const int v = nearSide(tiles.y - coord.v, clearance);
    return canEnter(tile, mobility.habitat) && (u == 0 || isOpenTowards({u, 0})) &&
           (v == 0 || isOpenTowards({0, v})) && !touchesBlockedTile(map, tiles, mobility.halfWidth) &&
           (mobility.footprint == 0 || !touchesTrunk(map, point, mobility.footprint));
}

bool isOpenLine(const TileMap& map, Place from, Place to, const Mobility& mobility) {
    Surface surface = map.at(from).surface();
    return holdsAlong(from, to, [&](Place point) {
        const Surface before = std::exchange(surface, map.at(point).surface());
        return canStep(before, surface, mobility) && hasRoom(map, point, mobility);
    });
}

bool isEasyLine(const TileMap& map, Place from, Place to, const Mobility& mobility) {
    Surface surface = map.at(from).surface();
    return holdsAlong(from, to, [&](Place point) {
        const Surface before = std::exchange(surface, map.at(point).surface());
        return canWalk(before, surface, mobility) && isFooting(map, point, mobility);
    });
}

bool canLeap(const TileMap& map, Place from, Vec2 heading, const Mobility& mobility) {
    // This covers the ground between two probes.
    constexpr double margin = 1;
    const Place landing = from + heading * leapLength;
    return mobility.climbs && !canWalk(map.at(from).surface(), map.at(landing).surface(), mobility) &&
           isClearWay(map, from, landing, mobility) && holdsAlong(from, landing, [&](Place point) {
               return !touchesTrunk(map, point, mobility.footprint + margin);
           });
}

bool isBlockedBetween(const TileMap& map, Place from, Place to) {
    return map.mayHaveBlockedTiles() &&
           !holdsAlong(from, to, [&](Place point) { return !map.at(point).isBlocked; });
}

std::optional<Place> footingNear(const TileMap& map, Place centre, const Mobility& mobility, double radius,
                                 const std::function<bool(Place)>& isFree) {
    const double ringSpacing = std::min(12.0, 0.75 * map.layout().spacing());
    for (int ring = 0; ring * ringSpacing < radius; ++ring) {
        const int points = std::max(6 * ring, 1);
        for (int i = 0; i < points; ++i) {
            const Place point = centre + direction(static_cast<double>(i) / points) * (ring * ringSpacing);
            if (isFooting(map, point, mobility) && (!isFree || isFree(point)))
                return point;
        }
    }
    return std::nullopt;
}

Vec2 directionToWater(const TileMap& map, TileCoord tile) {
    for (const TileCoord step : tileSides)
        if (map.at(tile + step).level == waterLevel)
            return normalised(map.layout().toGround({1.0 * step.u, 1.0 * step.v}));
    return {};
}

} // namespace fauna
