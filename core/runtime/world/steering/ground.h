#pragma once

#include "world/animal.h"
#include "world/terrain/terrain.h"

// Where an animal may be, and how it turns.
namespace fauna {

/// Whether a point is in the habitat, with a little room from any cliff or shore.
[[nodiscard]] bool isFooting(const Terrain& terrain, Place point, SetOf<TerrainKind> habitat);

/// Whether an animal can go from one level to another.
[[nodiscard]] constexpr bool canStep(int from, int to, bool climbs) {
    return from == to ||
           (climbs && (from == to + 1 || to == from + 1) && from != waterLevel && to != waterLevel);
}

/// Whether a straight line keeps to the habitat and ends on footing.
[[nodiscard]] bool isClearWay(const Terrain& terrain, Place from, Place to, SetOf<TerrainKind> habitat,
                              bool climbs = false);

/// The nearest footing to `centre`, give or take a few pixels; nothing if there is none within `radius`
/// pixels.
[[nodiscard]] std::optional<Place> footingNear(const Terrain& terrain, Place centre,
                                               SetOf<TerrainKind> habitat, double radius = 2400);

/// A point spread evenly over a disc about the origin.
[[nodiscard]] Vec2 pointInDisc(Random& random, double radius);

/// Turns the unit `heading` towards `wanted`, by at most the angle of the unit vector `limit`.
[[nodiscard]] Vec2 turnedTowards(Vec2 heading, Vec2 wanted, Vec2 limit);

/// Turns a facing by at most an eighth. It waits longer before it turns back, so it cannot flicker.
void turnFacing(Animal& animal, Facing wanted, int ticksPerTurn);

/// Moves an animal at its speed, and turns its gait by the distance, so that its feet hold.
inline void advance(Animal& animal, const Gear& gear) {
    animal.position = animal.position + animal.heading * animal.speed;
    animal.cycle += gear.stride > 0 ? animal.speed / gear.stride : 0;
    animal.cycle -= truncateToInt(animal.cycle);
}

/// Where a mover will be by the time that something `distance` away has closed half the gap, at the latest.
[[nodiscard]] inline Place foreseen(const Animal& mover, double distance) {
    constexpr double mostTicks = 24;
    return mover.position + mover.heading * std::min(mover.speed * mostTicks, distance / 2);
}

} // namespace fauna
