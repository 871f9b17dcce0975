#include "world/steering/ground.h"

namespace fauna {

bool isFooting(const Terrain& terrain, Place point, SetOf<TerrainKind> habitat) {
    constexpr std::array<Vec2, 4> clearance{{{-7, 0}, {7, 0}, {0, -7}, {0, 10}}};
    const Vec2 ground = point.onGround();
    const Tile& tile = terrain.at(ground);
    const int level = tile.level;
    return habitat.has(tile.kind) && std::all_of(clearance.begin(), clearance.end(), [&](Vec2 offset) {
               return terrain.at(ground + offset).level == level;
           });
}

bool isClearWay(const Terrain& terrain, Place from, Place to, SetOf<TerrainKind> habitat) {
    constexpr double spacing = 4;
    const int steps = ceilToInt(length(to - from) / spacing);
    const int level = terrain.at(from).level;
    for (int step = steps; step > 0; --step) {
        const Place point = from + (to - from) * (static_cast<double>(step) / steps);
        if (terrain.at(point).level != level || !isFooting(terrain, point, habitat))
            return false;
    }
    return true;
}

std::optional<Place> footingNear(const Terrain& terrain, Place centre, SetOf<TerrainKind> habitat) {
    constexpr int rings = 200;
    constexpr double spacing = 12;
    for (int ring = 0; ring < rings; ++ring)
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

void advance(Animal& animal, const Body& body, double distance) {
    animal.position = animal.position + animal.heading * distance;
    animal.facing = facingFor(animal.heading, animal.facing);
    if (mirrorOf(animal.facing) != animal.facing)
        animal.leansWest = isMirrored(animal.facing);
    if (const double stride = animal.gearOf(body).stride; stride > 0)
        animal.cycle = fraction(animal.cycle + distance / stride);
}

} // namespace fauna
