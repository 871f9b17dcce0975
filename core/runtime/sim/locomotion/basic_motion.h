#pragma once

#include "sim/state/animal.h"

// The turning and stepping that walkers, fliers and swimmers have in common.
namespace fauna {

/// Turns an animal's facing by an eighth towards `wanted`, if `ticksPerTurn` have passed since its last turn.
/// It waits longer before it turns back, so that it cannot flicker between two facings.
void turnFacing(Animal& animal, Facing wanted, int ticksPerTurn);

/// Moves an animal along its heading at its speed. Its gait advances by the distance, so that its feet hold.
inline void advance(Animal& animal, const GaitSpeed& gait) {
    animal.position = animal.position + animal.heading * animal.speed;
    animal.cycle += gait.stride > 0 ? animal.speed / gait.stride : 0;
    animal.cycle -= truncateToInt(animal.cycle);
}

} // namespace fauna
