#include "sim/tasks/meals.h"

namespace fauna {

bool eatFromCarcass(const HerdContext& context, const Animal& eater) {
    // An eater finishes a carcass of its own mass in the first of these times, and no carcass lasts it longer
    // than the second.
    constexpr double secondsForOwnMass = 8, maxSeconds = 25, minSeconds = 2;
    constexpr int ticksBonesLie = 5 * ticksPerSecond;
    Carcass* carcass = context.store.findCarcass(eater.task.target);
    if (carcass == nullptr || carcass->eaten >= 1)
        return false;
    if (eater.poseAmount < 1 && eater.task.pose >= 0)
        return true;
    const double massRatio =
        context.store.profiles[carcass->profile].massKg / context.profileOf(eater).massKg;
    const double seconds = std::clamp(secondsForOwnMass * massRatio, minSeconds, maxSeconds);
    carcass->eaten = std::min(carcass->eaten + ticksPerDecision / (seconds * ticksPerSecond), 1.0);
    if (carcass->eaten >= 1)
        carcass->ticksLeft = std::min(carcass->ticksLeft, ticksBonesLie);
    return true;
}

bool noticeLure(const HerdContext& context, Animal& animal) {
    constexpr int ticksOfInterest = 60 * ticksPerSecond;
    if (context.store.lures.empty() || context.tick() < animal.nextLure)
        return false;
    const int species = context.profileOf(animal).species;
    const Lure* nearest = nullptr;
    double nearestGap = 0;
    for (const Lure& lure : context.store.lures) {
        const double gap = length(lure.at - animal.position);
        if (lure.draws(species, animal.position) && (nearest == nullptr || gap < nearestGap)) {
            nearest = &lure;
            nearestGap = gap;
        }
    }
    if (nearest == nullptr)
        return false;
    context.store.giveOrder(animal, {.command = {.kind = Command::Kind::Feed, .target = nearest->id},
                                     .isFromGame = false,
                                     .ticksLeft = ticksOfInterest});
    return true;
}

} // namespace fauna
