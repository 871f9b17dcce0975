#pragma once

#include "world/animal.h"
#include "world/terrain/terrain.h"

// One tick of each way of getting about. A herd that is wanted drifts towards the focus.
namespace fauna {

/// A walking herd picks new ground now and then. Its members amble there, and pause in one of their poses.
void roamOnFoot(Herd& herd, const Terrain& terrain, Place focus);
void walk(Animal& animal, const Body& body, const Herd& herd, const Terrain& terrain, Vec2 pressure);

/// The goal of a flock or school glides on without a stop. Its members wheel about it.
void roamAdrift(Herd& herd, const Body& body, const Terrain& terrain, Place focus);
void cruise(Animal& animal, const Body& body, const Herd& herd, const Terrain& terrain, Vec2 pressure);

} // namespace fauna
