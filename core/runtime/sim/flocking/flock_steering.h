#pragma once

#include "sim/flocking/cell_grid.h"

namespace fauna {

/// Sets where each boid's neighbours would send it. There must be a boid, and a desire for each.
/// `weights` is as for `Flock::step`.
void findDesires(CellGrid& grid, std::span<const Boid> boids, const FlockRules& rules,
                 std::span<const FlockWeights> weights, std::span<Desire> desires);

} // namespace fauna
