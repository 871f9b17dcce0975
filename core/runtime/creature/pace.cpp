#include "creature/pace.h"

namespace fauna {
namespace {

constexpr double gravity = 9.81;

/// Alexander's stride, in hip heights. The stock walk has to serve as a run too, and a leg that steps
/// sideways can only stretch, so those take quicker steps in place of ones that the legs could not reach.
double naturalStride(const SpeciesPlan& species, const GaitPlan& plan, double froude) {
    // How far a foot may travel while it is down.
    constexpr double longestStep = 1.3, longestStepSideways = 0.5;
    const double stride = 2.3 * power(froude, 0.3);
    if (species.modeOf(*plan.gait) != Movement::Walk)
        return stride;
    if (species.kit->source->sideways)
        return std::min(stride, longestStepSideways / plan.gait->dutyFactor);
    const bool isStockWalk = plan.id.empty() || plan.id == "move";
    return isStockWalk ? std::min(stride, longestStep / plan.gait->dutyFactor) : stride;
}

Pace paceIn(const SpeciesPlan& species, int gait, double froude) {
    const double hipHeight = hipHeightOf(*species.source);
    const GaitPlan& plan = species.gaits[gait];
    const double stride = plan.gait->stride.value_or(naturalStride(species, plan, froude));
    return {gait, stride, stride > 0 ? speedAtFroude(froude, hipHeight) / (stride * hipHeight) : 1};
}

} // namespace

double hipHeightOf(const Species& species) {
    return species.hipHeightM.value_or(0.17 * power(species.massKg, 1 / 3.0));
}

double froudeNumber(double speed, double hipHeight) {
    return speed * speed / (gravity * hipHeight);
}

double speedAtFroude(double froude, double hipHeight) {
    return std::sqrt(froude * gravity * hipHeight);
}

Pace defaultPace(const SpeciesPlan& species, int gait) {
    constexpr double stroll = 0.15, pastStart = 1.4, fastestCadence = 8;
    const Gait& own = *species.gaits[gait].gait;
    Pace pace = paceIn(species, gait, std::max(stroll, pastStart * own.fromFroude));
    pace.cadence = own.cadence.value_or(std::min(pace.cadence, fastestCadence));
    return pace;
}

Pace paceAt(const SpeciesPlan& species, double speed) {
    const double froude = froudeNumber(speed, hipHeightOf(*species.source));
    const Movement mode = species.modeOf(*species.gaits.front().gait);
    // Below every threshold, the gait that starts first.
    const auto rank = [&](const GaitPlan& plan) {
        constexpr double never = -1e9;
        if (species.modeOf(*plan.gait) != mode)
            return never;
        return plan.gait->fromFroude <= froude ? plan.gait->fromFroude : -plan.gait->fromFroude;
    };
    const auto best =
        std::max_element(species.gaits.begin(), species.gaits.end(),
                         [&](const GaitPlan& a, const GaitPlan& b) { return rank(a) < rank(b); });
    return paceIn(species, static_cast<int>(best - species.gaits.begin()), froude);
}

double defaultSpeedOf(const SpeciesPlan& species) {
    const Pace pace = defaultPace(species);
    return std::max(pace.stride * pace.cadence, 1e-6) * hipHeightOf(*species.source);
}

double naturalSprint(const SpeciesPlan& species) {
    constexpr double gallopFroude = 3, flockSprint = 2.2;
    if (species.usualMode() != Movement::Walk)
        return flockSprint;
    const double gallop = speedAtFroude(gallopFroude, hipHeightOf(*species.source));
    return std::clamp(gallop / defaultSpeedOf(species), minSprint, 4.5);
}

Pace runningPace(const SpeciesPlan& species) {
    return paceAt(species,
                  species.source->steering.sprint.value_or(naturalSprint(species)) * defaultSpeedOf(species));
}

} // namespace fauna
