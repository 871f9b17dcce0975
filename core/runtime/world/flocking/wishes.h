#pragma once

#include "world/flocking/cell_grid.h"

namespace fauna {

/// Sets where each boid's neighbours would send it. There must be a boid, and a wish for each.
void findWishes(CellGrid& grid, std::span<const Boid> boids, const FlockRules& rules, std::span<Wish> wishes);

} // namespace fauna
