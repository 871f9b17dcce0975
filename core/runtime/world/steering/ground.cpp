#include "world/steering/ground.h"

namespace fauna {

bool isFooting(const Terrain& terrain, Vec2 point, SetOf<TerrainKind> habitat) {
    constexpr std::array<Vec2, 4> clearance{{{-7, 0}, {7, 0}, {0, -7}, {0, 10}}};
    const Tile tile = terrain.at(point);
    return habitat.has(tile.kind) && std::all_of(clearance.begin(), clearance.end(), [&](Vec2 offset) {
               return terrain.at(point + offset).level == tile.level;
           });
}

bool isClearWay(const Terrain& terrain, Vec2 from, Vec2 to, SetOf<TerrainKind> habitat) {
    constexpr double spacing = 4;
    const int steps = ceilToInt(length(to - from) / spacing);
    const int level = terrain.at(from).level;
    for (int step = steps; step > 0; --step) {
        const Vec2 point = from + (to - from) * (static_cast<double>(step) / steps);
        if (terrain.at(point).level != level || !isFooting(terrain, point, habitat))
            return false;
    }
    return true;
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
