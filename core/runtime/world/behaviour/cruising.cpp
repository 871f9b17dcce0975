#include "world/behaviour/roaming.h"

#include "world/steering/ground.h"

namespace fauna {
namespace {

/// Moves a swimmer's heading away from a shore ahead, always the same way round so that it cannot dither.
bool turnFromShore(Vec2& heading, Place position, const Herd& herd, const Terrain& terrain) {
    constexpr double lookAhead = 6;
    static const Vec2 swerve = direction(0.9 / ticksPerSecond);
    if (isClearWay(terrain, position, position + heading * lookAhead, herd.habitat))
        return false;
    heading = normalised(rotated(heading, swerve));
    return true;
}

} // namespace

void roamAdrift(Herd& herd, const Body& body, const Terrain& terrain, Place focus) {
    constexpr double goalPace = 0.75;
    static const Vec2 turnLimit = direction(0.12 / ticksPerSecond);
    if (--herd.ticksToMove <= 0) {
        herd.ticksToMove = ticksPerSecond * (2 + herd.random.below(4));
        herd.bearing = direction(herd.random.unit());
    }
    const bool swims = body.moves == Movement::Swim;
    if (!swims || !turnFromShore(herd.heading, herd.goal, herd, terrain)) {
        const bool isFree = !herd.isWanted || isWithin(herd.goal - focus, viewReach * 0.7);
        herd.heading = turnedTowards(herd.heading, isFree ? herd.bearing : focus - herd.goal, turnLimit);
    }
    const Place next = herd.goal + herd.heading * (body.stroll.speed * goalPace);
    if (!swims || isFooting(terrain, next, herd.habitat))
        herd.goal = next;
}

void cruise(Animal& animal, const Body& body, const Herd& herd, const Terrain& terrain, Vec2 pressure) {
    constexpr double lead = 24, climbPerTick = 0.02, leanPerTick = 0.1;
    static const Vec2 turnLimit = direction(0.4 / ticksPerSecond), wheel = direction(0.05 / ticksPerSecond);
    const bool swims = body.moves == Movement::Swim;
    animal.station = rotated(animal.station, wheel);
    const Vec2 before = animal.heading, toPlace = herd.goal + animal.station - animal.position;
    if (!swims || !turnFromShore(animal.heading, animal.position, herd, terrain))
        animal.heading =
            turnedTowards(animal.heading, normalised(toPlace + herd.heading * lead) + pressure, turnLimit);

    animal.turn =
        mix(animal.turn, std::clamp(cross(animal.heading, before) / turnLimit.y, -1.0, 1.0), leanPerTick);

    // Stragglers hurry and leaders ease off.
    const double distance =
        body.stroll.speed * std::clamp(0.8 + dot(toPlace, animal.heading) / (2 * lead), 0.5, 1.3);
    const bool isBarred =
        swims && !isFooting(terrain, animal.position + animal.heading * distance, herd.habitat);
    advance(animal, body, isBarred ? 0 : distance);
    if (!swims)
        animal.z = mix(animal.z, heightOf(terrain.at(animal.position).level) + animal.altitude, climbPerTick);
}

} // namespace fauna
