#include "sim/state/walker_grid.h"

namespace fauna {

void WalkerGrid::clear(int animals) {
    constexpr int minSpan = 32, cellsForEachAnimal = 2;
    int span = minSpan;
    while (span * span < cellsForEachAnimal * animals)
        span *= 2;
    bodies.clear(span);
    claims.clear(span);
    reach = 0;
    largest = {};
    capacity = span * span;
}

void WalkerGrid::addBody(int index, const Animal& animal, const AnimalProfile& profile) {
    const bool flies = animal.mode == Movement::Fly;
    bodies.add(index, (flies ? animal.task.destination : animal.position).onGround());
    reach = std::max(reach, profile.footprint + animal.leapLeft + animal.speed + profile.acceleration);
    largest = {std::max({largest.halfLength, profile.size.halfLength, profile.footprint}),
               std::max(largest.height, profile.size.height)};
}

} // namespace fauna
