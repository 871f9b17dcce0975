#include "sim/locomotion/walker_steering.h"

#include "sim/locomotion/traffic.h"

namespace fauna {
namespace {

/// What a bare trail, and ground that is liked with a strength of 1, add to `groundScore`.
constexpr double trailWorth = 0.05, likingWorth = 0.15;

/// How good the ground along a facing is to walk on; nothing if the way is barred. On this scale, heading
/// straight for the destination scores 1.
std::optional<double> groundScore(const HerdContext& context, const Animal& animal, Facing facing) {
    constexpr double lookAhead = 6; // In ground pixels.
    constexpr double leapCost = 0.15, trunkCost = 0.45;
    const Vec2 heading = headingOf(facing);
    if (!context.hasFooting(animal, animal.position + heading * lookAhead))
        return canLeap(context.map(), animal.position, heading, context.mobilityOf(animal))
                   ? std::optional(-leapCost)
                   : std::nullopt;
    const bool stepsOffFooting =
        !context.hasFooting(animal, animal.position + heading) && context.hasFooting(animal, animal.position);
    if (stepsOffFooting)
        return std::nullopt;

    const AnimalProfile& profile = context.profileOf(animal);
    const Place ahead = animal.position + heading * (2 * lookAhead);
    return (touchesTrunk(context.map(), ahead, profile.footprint) ? -trunkCost : 0) +
           likingWorth * profile.liking[indexOf(context.map().at(ahead).terrain)] +
           trailWorth * context.navigation.wear.along(ahead, trailAxisOf(facing), context.tick()) /
               TrailWear::bare;
}

/// Whether the land leaves little room to go round whatever is ahead.
bool isHemmedIn(const HerdContext& context, const Animal& animal, Facing direct) {
    const double footprint = context.profileOf(animal).footprint;
    const Vec2 ahead = headingOf(direct) * footprint,
               beside = headingOf(turnedBy(direct, 2)) * (2 * footprint);
    const auto isShut = [&](Vec2 side) {
        constexpr std::array footprintsAhead{0.5, 2.0, 3.5};
        return std::any_of(footprintsAhead.begin(), footprintsAhead.end(), [&](double count) {
            return !context.hasFooting(animal, animal.position + (ahead * count + side));
        });
    };
    return isShut(beside) && isShut(beside * -1);
}

/// A walker gains priority while one that stands still is in its way, and faster in a narrow way, where those
/// that come towards it count too. With enough, it stops trying to go round them and walks at them until they
/// give way.
bool insistsOnItsWay(const HerdContext& context, Animal& animal, const Traffic& traffic, Facing direct) {
    constexpr int gainInOpen = 3 * ticksPerDecision, gainWhenHemmedIn = 6 * ticksPerDecision,
                  priorityToInsist = 100;
    const bool gains =
        context.isTurnToDecide(animal) && (traffic.hasOneStandingInWay() || traffic.hasOneComingInWay());
    if (!gains && animal.priority < priorityToInsist)
        return false;
    const bool isNarrow = isHemmedIn(context, animal, direct);
    if (gains && (isNarrow || traffic.hasOneStandingInWay()))
        animal.priority = std::min(animal.priority + (isNarrow ? gainWhenHemmedIn : gainInOpen), maxPriority);
    return animal.priority >= priorityToInsist &&
           (traffic.hasOneStandingInWay() || (isNarrow && traffic.hasOneComingInWay()));
}

} // namespace

bool steerWalker(const HerdContext& context, Animal& animal, Vec2 way) {
    // A bonus for keeping to its present facing stops it from zigzagging.
    constexpr double steadiness = 0.18, minScore = -9;
    const AnimalProfile& profile = context.profileOf(animal);
    const double fullSpeed = animal.speedIn(animal.task.speedTier, profile) * animal.task.info().speedBoost;
    animal.steering = normalised(way);
    if (fullSpeed == 0)
        return false;
    const Traffic traffic(context, animal, fullSpeed);
    const Facing direct = facingFor(animal.steering, animal.facing);
    const bool avoidsOthers = !traffic.isEmpty() && !insistsOnItsWay(context, animal, traffic, direct);
    const double maxGroundScore =
        trailWorth +
        likingWorth * std::max(*std::max_element(profile.liking.begin(), profile.liking.end()), 0.0);
    const double sideBias = avoidsOthers ? traffic.sideBias() : 0;
    const double worthOfDestination = avoidsOthers ? traffic.worthOfDestination() : 1;

    // Each part of a score is slower to find than the last, so it is found only while the facing could still
    // win.
    double best = minScore;
    for (const int eighths : {0, 1, -1, 2, -2, 3, -3, 4}) {
        const Facing facing = turnedBy(direct, eighths);
        const Vec2 heading = headingOf(facing);
        double score =
            worthOfDestination * dot(heading, animal.steering) + (facing == animal.facing ? steadiness : 0) +
            2 * steadiness * dot(heading, animal.heading) + sideBias * cross(animal.steering, heading);
        score -= avoidsOthers ? traffic.costOfCrowd(heading) : 0;
        if (score + maxGroundScore <= best)
            continue;
        score -= avoidsOthers ? traffic.costOfMeeting(heading) : 0;
        if (score + maxGroundScore <= best)
            continue;
        const std::optional<double> ground = groundScore(context, animal, facing);
        if (ground && score + *ground > best) {
            best = score + *ground;
            animal.wantedFacing = facing;
        }
    }
    if (best == minScore) {
        animal.wantedSpeed = 0;
        return false;
    }

    // It slows down for a turn, and for whoever it is about to meet.
    constexpr double brakingForOthers = 0.5;
    const double straightness = dot(headingOf(animal.wantedFacing), animal.heading);
    animal.wantedSpeed = fullSpeed * std::max(0.6 + 0.4 * straightness, 0.3) *
                         (1 - brakingForOthers * traffic.urgencyOf(animal.heading));
    return true;
}

} // namespace fauna
