#pragma once

#include "base/random.h"
#include "sim/flocking/boid.h"

#include <span>

namespace fauna {

/// Turns each boid towards its desire, its steering and its home, as far as the rules allow, and moves it on.
/// There must be four more desires than boids.
void moveBoids(std::span<Boid> boids, std::span<const Desire> desires, const FlockRules& rules, Seed seed);

} // namespace fauna
