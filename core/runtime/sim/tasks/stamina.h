#pragma once

#include "sim/state/herd_context.h"

// How long an animal can run flat out.
namespace fauna {

/// A hunter gives up after this long.
[[nodiscard]] inline int ticksOfChase(const Animal& hunter, const AnimalProfile& profile) {
    return roundToInt(profile.habit(Habit::Hunt).ticks() * hunter.traits.endurance());
}

/// Prey can sprint for twice as long as it stays wary after a fright.
[[nodiscard]] inline int ticksOfBreath(const Animal& prey, const AnimalProfile& profile) {
    return roundToInt(2 * profile.habit(Habit::Flee).ticks() * prey.traits.endurance());
}

[[nodiscard]] inline SpeedTier fleeingSpeedOf(const Animal& prey, const AnimalProfile& profile) {
    return prey.ticksSprinted < ticksOfBreath(prey, profile) ? SpeedTier::Sprint : SpeedTier::Hurry;
}

/// Call it once for each decision. Breath comes back as fast as it goes.
inline void updateBreath(Animal& animal, const AnimalProfile& profile) {
    if (animal.task.activity == Activity::Flee && animal.speed > 0)
        animal.ticksSprinted =
            std::min(animal.ticksSprinted + ticksPerDecision, ticksOfBreath(animal, profile));
    else
        animal.ticksSprinted = std::max(animal.ticksSprinted - ticksPerDecision, 0);
}

} // namespace fauna
