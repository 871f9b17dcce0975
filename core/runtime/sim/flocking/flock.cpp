#include "sim/flocking/flock.h"

#include "sim/flocking/boid_movement.h"
#include "sim/flocking/flock_steering.h"

namespace fauna {

void Flock::step(std::span<Boid> boids, const FlockRules& rules, Seed seed,
                 std::span<const FlockWeights> weights) {
    if (boids.empty())
        return;
    m_desires.resize(std::max(m_desires.size(), boids.size() + laneCount));
    findDesires(m_grid, boids, rules, weights, m_desires);
    moveBoids(boids, m_desires, rules, seed);
}

std::span<const Neighbours> Flock::findNeighbours(std::span<const Boid> boids, float sight) {
    if (boids.empty())
        return {};
    // The search gives records, so each boid carries its own place instead of a heading.
    m_numbered.assign(boids.begin(), boids.end());
    for (std::size_t place = 0; place < boids.size(); ++place)
        m_numbered[place].headingX = static_cast<float>(place);
    m_neighbours.resize(boids.size());
    m_grid.forEachBlock(m_numbered, sight, [&](const Block& block) {
        const NearestSearch search(block, boidLanesOf(block.records).position, sight);
        for (int rank = 0; rank < nearestCount; ++rank)
            for (int lane = 0; lane < block.count; ++lane)
                m_neighbours[block.boids[lane]][rank] = search.hasRank(rank)[lane] != 0
                                                            ? static_cast<int>(search.recordAt(rank, lane)[2])
                                                            : block.boids[lane];
    });
    return m_neighbours;
}

} // namespace fauna
