#include "sim/tasks/hunting.h"

namespace fauna {

bool tryToCatch(const HerdContext& context, Animal& hunter, const Target& target) {
    constexpr double maxRise = 8, secondsSated = 90;
    // Prey lighter than this share of its hunter is swallowed whole.
    constexpr double swallowedMassShare = 0.1;
    const AnimalProfile& profile = context.profileOf(hunter);
    const double grasp = 0.7 * profile.radius + 7;
    const double rise = target.animal != nullptr ? std::abs(target.animal->z - hunter.z) : 0;
    if (length(target.at - hunter.position) > grasp || rise > maxRise)
        return false;
    hunter.lastStrike = context.tick();
    if (target.animal == nullptr) {
        hunter.nextHunt = context.tick() + 5 * ticksPerSecond;
        return true;
    }

    const AnimalProfile& prey = context.profileOf(*target.animal);
    const bool leavesCarcass = prey.moves == Movement::Walk && target.animal->leapLeft == 0 &&
                               prey.massKg > swallowedMassShare * profile.massKg;
    context.store.kill(*target.animal, hunter, leavesCarcass);
    const int ticksSated = roundToInt(secondsSated * ticksPerSecond / profile.habit(Habit::Hunt).strength);
    for (Animal& mate : context.members())
        mate.nextHunt = context.tick() + ticksSated;
    return true;
}

} // namespace fauna
