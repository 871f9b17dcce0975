#include "analysis/flock_order.h"

#include "base/vector.h"

namespace fauna {

FlockOrder orderOf(std::span<const Boid> boids) {
    const double share = 1.0 / std::max(countOf(boids), 1);
    Vec2 centre, heading;
    for (const Boid& boid : boids) {
        centre = centre + Vec2{boid.x, boid.y} * share;
        heading = heading + Vec2{boid.headingX, boid.headingY} * share;
    }
    double rotation = 0;
    for (const Boid& boid : boids)
        rotation += share * cross(normalised(Vec2{boid.x, boid.y} - centre), {boid.headingX, boid.headingY});
    return {length(heading), std::abs(rotation)};
}

} // namespace fauna
