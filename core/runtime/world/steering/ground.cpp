#include "world/steering/ground.h"

namespace fauna {

bool isFooting(const Terrain& terrain, Place point, SetOf<TerrainKind> habitat) {
    constexpr double clearance = 0.33;
    const Vec2 tiles = toTileSpace(point.onGround());
    const TileCoord at{floorToInt(tiles.x), floorToInt(tiles.y)};
    const Tile tile = terrain.at(at);
    const auto nearSide = [](double within) {
        return within < clearance ? -1 : within > 1 - clearance ? 1 : 0;
    };
    const int u = nearSide(tiles.x - at.u), v = nearSide(tiles.y - at.v);
    return habitat.has(tile.kind) && (u == 0 || terrain.at(TileCoord{at.u + u, at.v}).level == tile.level) &&
           (v == 0 || terrain.at(TileCoord{at.u, at.v + v}).level == tile.level);
}

bool isClearWay(const Terrain& terrain, Place from, Place to, SetOf<TerrainKind> habitat, bool climbs) {
    constexpr double spacing = 5;
    const int steps = ceilToInt(length(to - from) / spacing);
    int level = terrain.at(from).level;
    for (int step = 1; step <= steps; ++step) {
        const Tile tile = terrain.at(from + (to - from) * (static_cast<double>(step) / steps));
        if (!habitat.has(tile.kind) || !canStep(std::exchange(level, tile.level), tile.level, climbs))
            return false;
    }
    return isFooting(terrain, to, habitat);
}

std::optional<Place> footingNear(const Terrain& terrain, Place centre, SetOf<TerrainKind> habitat,
                                 double radius) {
    constexpr double spacing = 12;
    for (int ring = 0; ring * spacing < radius; ++ring)
        for (int i = 0, points = std::max(6 * ring, 1); i < points; ++i) {
            const Place point = centre + direction(static_cast<double>(i) / points) * (ring * spacing);
            if (isFooting(terrain, point, habitat))
                return point;
        }
    return std::nullopt;
}

Vec2 pointInDisc(Random& random, double radius) {
    const Vec2 outwards = direction(random.unit());
    return outwards * (radius * std::sqrt(random.unit()));
}

Vec2 turnedTowards(Vec2 heading, Vec2 wanted, Vec2 limit) {
    const Vec2 target = normalised(wanted);
    if (target == Vec2{})
        return heading;
    if (dot(heading, target) >= limit.x)
        return target;
    return normalised(rotated(heading, {limit.x, cross(heading, target) < 0 ? -limit.y : limit.y}));
}

void turnFacing(Animal& animal, Facing wanted, int ticksPerTurn) {
    constexpr int ticksToTurnBack = 24;
    const int eighths = (static_cast<int>(wanted) - static_cast<int>(animal.facing)) & 7;
    const int way = eighths == 4 && animal.lastTurn != 0 ? animal.lastTurn : eighths <= 4 ? 1 : -1;
    if (eighths == 0 ||
        animal.sinceTurn < (way == -animal.lastTurn ? std::max(ticksPerTurn, ticksToTurnBack) : ticksPerTurn))
        return;
    animal.facing = static_cast<Facing>((static_cast<int>(animal.facing) + way) & 7);
    animal.lastTurn = way;
    animal.sinceTurn = 0;
    if (mirrorOf(animal.facing) != animal.facing)
        animal.leansWest = isMirrored(animal.facing);
}

} // namespace fauna
