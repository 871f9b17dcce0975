#pragma once

#include "base/random.h"
#include "world/flocking/boid.h"

#include <span>

namespace fauna {

/// Turns each boid towards its wish, its pull and its home, as far as the rules allow, and moves it on.
/// There must be four more wishes than boids.
void moveBoids(std::span<Boid> boids, std::span<const Wish> wishes, const FlockRules& rules, Seed seed);

} // namespace fauna
