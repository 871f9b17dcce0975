#pragma once

#include "base/random.h"
#include "sim/flocking/nearest_search.h"

namespace fauna {

/// Places among the boids, nearest first. A boid stands in for any neighbour that it lacks.
using Neighbours = std::array<int, nearestCount>;

/// Steps flocks. It keeps only working space, so one serves any number of them.
class Flock {
public:
    /// All turn and move at once. `seed` is for the noise, and should differ each step. `weights` has
    /// one entry for each boid, or none if all take the rules' own.
    void step(std::span<Boid> boids, const FlockRules& rules, Seed seed,
              std::span<const FlockWeights> weights = {});

    /// By boid. It lasts until the next call.
    [[nodiscard]] std::span<const Neighbours> findNeighbours(std::span<const Boid> boids, float sight);

private:
    CellGrid m_grid;
    std::vector<Desire> m_desires;
    std::vector<Boid> m_numbered;
    std::vector<Neighbours> m_neighbours;
};

} // namespace fauna
