#pragma once

#include "sim/state/animal.h"

// The turning and stepping that walkers, fliers and swimmers have in common.
namespace fauna {

/// How long an animal waits between two turns of an eighth. It waits longer before it turns back, so that it
/// cannot flicker between two facings.
struct TurnPace {
    int ticksPerTurn = 0, ticksToTurnBack = 24;
};

/// At the default turn rate, a walker waits 0.4 s to turn back.
[[nodiscard]] inline TurnPace walkingTurnPace(const AnimalProfile& profile) {
    const int ticksPerTurn = ceilToInt(0.125 / profile.turnRate);
    return {ticksPerTurn, std::max(ticksPerTurn, std::min(3 * ticksPerTurn, TurnPace{}.ticksToTurnBack))};
}

/// Turns an animal's facing by an eighth towards `wanted`, if it has waited long enough.
void turnFacing(Animal& animal, Facing wanted, TurnPace pace);

/// Turns an animal at once, as for a pounce.
void faceTowards(Animal& animal, Vec2 way);

/// Moves an animal along its heading at its speed. Its gait advances by the distance, so that its feet hold.
inline void advance(Animal& animal, const GaitSpeed& gait) {
    animal.position = animal.position + animal.heading * animal.speed;
    animal.cycle += gait.stride > 0 ? animal.speed / gait.stride : 0;
    animal.cycle -= truncateToInt(animal.cycle);
}

} // namespace fauna
