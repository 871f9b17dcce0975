#include "map/footing.h"

#include <utility>

namespace fauna {
namespace {

/// The step to the neighbour that a point is close to: -1, 1, or 0 for neither. `share` is how far across
/// its tile the point is, from 0 to 1.
int nearSide(double share) {
    constexpr double clearance = 0.33;
    if (share < clearance)
        return -1;
    return share > 1 - clearance ? 1 : 0;
}

} // namespace

bool isFooting(const TileMap& map, Place point, Habitat habitat) {
    const Vec2 tiles = map.layout().toTileSpace(point.onGround());
    const TileCoord coord{floorToInt(tiles.x), floorToInt(tiles.y)};
    const Tile tile = map.at(coord);
    const auto isOpenTowards = [&](TileCoord step) {
        const Tile neighbour = map.at(coord + step);
        return neighbour.level == tile.level && !neighbour.isBlocked;
    };
    const int u = nearSide(tiles.x - coord.u);
    const int v = nearSide(tiles.y - coord.v);
    return canEnter(tile, habitat) && (u == 0 || isOpenTowards({u, 0})) && (v == 0 || isOpenTowards({0, v}));
}

bool isClearWay(const TileMap& map, Place from, Place to, Habitat habitat, bool climbs) {
    constexpr double probeSpacing = 5;
    const int probes = ceilToInt(length(to - from) / probeSpacing);
    int level = map.at(from).level;
    for (int probe = 1; probe <= probes; ++probe) {
        const Tile tile = map.at(from + (to - from) * (static_cast<double>(probe) / probes));
        if (!canEnter(tile, habitat) || !canStep(level, tile.level, climbs))
            return false;
        level = tile.level;
    }
    return isFooting(map, to, habitat);
}

std::optional<Place> footingNear(const TileMap& map, Place centre, Habitat habitat, double radius) {
    constexpr double ringSpacing = 12;
    for (int ring = 0; ring * ringSpacing < radius; ++ring) {
        const int points = std::max(6 * ring, 1);
        for (int i = 0; i < points; ++i) {
            const Place point = centre + direction(static_cast<double>(i) / points) * (ring * ringSpacing);
            if (isFooting(map, point, habitat))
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
