#pragma once

#include "world/animal.h"
#include "world/terrain/terrain.h"

// Where an animal may be, and how it turns.
namespace fauna {

/// Whether a point is in the habitat, with a little room from any cliff or shore.
[[nodiscard]] bool isFooting(const Terrain& terrain, Place point, SetOf<TerrainKind> habitat);

/// Whether a straight line has footing all the way, on one level.
[[nodiscard]] bool isClearWay(const Terrain& terrain, Place from, Place to, SetOf<TerrainKind> habitat);

/// The nearest footing to `centre`, give or take a few pixels; nothing if there is none for many frames
/// about.
[[nodiscard]] std::optional<Place> footingNear(const Terrain& terrain, Place centre,
                                               SetOf<TerrainKind> habitat);

/// A point spread evenly over a disc about the origin.
[[nodiscard]] Vec2 pointInDisc(Random& random, double radius);

/// Turns the unit `heading` towards `wanted`, by at most the angle of the unit vector `limit`.
[[nodiscard]] Vec2 turnedTowards(Vec2 heading, Vec2 wanted, Vec2 limit);

/// Moves an animal along its heading and turns its gait by the distance, so that its feet hold.
void advance(Animal& animal, const Body& body, double distance);

} // namespace fauna
