#include "sim/tasks/herd_goals.h"

#include "sim/perception/threats_and_targets.h"
#include "sim/tasks/destinations.h"

namespace fauna {
namespace {

/// The furthest that a walking herd's goal moves at once, in ground pixels.
constexpr double goalStride = 60;

/// The next stop on the way to the greenest grass, if that is within the herd's range.
std::optional<Place> nextPasture(const HerdContext& context) {
    const AnimalProfile& profile = context.herdProfile();
    const auto walk = [&](double distance) {
        return traceField(context, Attractor::Pasture, context.herd.goal, distance);
    };
    const std::optional<FieldWalk> whole = walk(profile.habit(Habit::Migrate).distance);
    if (!whole || !whole->reachesGoal)
        return std::nullopt;
    return placeAt(context.map().centreOf(walk(goalStride).value_or(*whole).end), context.herd.goal);
}

/// Whether the goal of a flock or a school may glide to `next`. A flock's leaves its habitat only if
/// summoned.
bool canGlideTo(const HerdContext& context, Place next, bool isSummoned) {
    if (context.herdProfile().moves == Movement::Swim)
        return context.hasFooting(next);
    const auto isOverHabitat = [&](Place place) {
        return canEnter(context.map().at(place), context.herd.habitat);
    };
    return context.map().contains(next) &&
           (isSummoned || isOverHabitat(next) || !isOverHabitat(context.herd.goal));
}

} // namespace

void updateWalkingGoal(const HerdContext& context) {
    constexpr double pullWhenSummoned = 40, maxLead = 90, migrationChance = 0.4;
    Herd& herd = context.herd;
    --herd.ticksToNewGoal;
    if (herd.ticksToNewGoal > 0)
        return;
    herd.ticksToNewGoal = roundToInt(herd.random.between(5, 11) * ticksPerSecond);
    if (length(herd.goal - herd.centre) > maxLead)
        herd.goal = context.members().front().position;

    const Environment& environment = context.environment;
    const AnimalProfile& profile = context.herdProfile();
    const bool isSummoned = context.isSummonedFrom(herd.goal - environment.focus, 0.8);
    const bool migrates =
        !isSummoned && herd.random.chance(migrationChance * profile.habit(Habit::Migrate).strength);
    if (const std::optional<Place> pasture = migrates ? nextPasture(context) : std::nullopt) {
        herd.goal = *pasture;
        return;
    }
    const Vec2 pull = isSummoned ? normalised(environment.focus - herd.goal) * pullWhenSummoned : Vec2{};
    const double reach = goalStride * std::min(profile.habit(Habit::Meander).strength, 1.0);
    const auto propose = [&](int /*attempt*/) {
        return herd.goal + pull + environment.weighted(pointInDisc(herd.random, reach));
    };
    herd.goal = bestSpot(context, profile, herd.goal, herd.random, propose).value_or(herd.goal);
}

void updateFlockGoal(const HerdContext& context) {
    constexpr double shareOfStroll = 0.6, maxLead = 110;
    constexpr Vec2 maxTurnPerTick{0.9999210442038161, 0.012566039883352607}; // 0.72 degrees.
    Herd& herd = context.herd;
    const Animal& first = context.members().front();
    if (const std::optional<Place> leader = leaderOf(context, first)) {
        herd.goal = *leader;
        return;
    }
    --herd.ticksToNewGoal;
    if (herd.ticksToNewGoal <= 0) {
        herd.ticksToNewGoal = ticksPerSecond * (2 + herd.random.below(4));
        herd.bearing = direction(herd.random.unit());
        if (length(herd.goal - herd.centre) > herd.spread + maxLead)
            herd.goal = first.position;
    }

    const Environment& environment = context.environment;
    const AnimalProfile& profile = context.herdProfile();
    const double southward =
        environment.gathering ? environment.gathering->southPerHeight * first.altitude : 0;
    const Vec2 toGathering = environment.focus - herd.goal + Vec2{0, southward};
    const bool isSummoned = context.isSummonedFrom(toGathering, 0.4);
    const bool hasLanded = context.tick() < herd.nextTakeOff;
    const bool millsInPlace = profile.flocking.rule == FlockRule::Zones && !isSummoned;
    if (hasLanded || millsInPlace)
        return;

    Vec2 wanted = isSummoned ? toGathering : herd.bearing;
    if (profile.moves == Movement::Swim || context.map().isFinite())
        wanted = wayFromShore(context, herd.goal, herd.heading, 1).value_or(wanted);
    herd.heading = turnedTowards(herd.heading, wanted, maxTurnPerTick);
    const Place next =
        herd.goal + herd.heading * (profile.gaitSpeed(SpeedTier::Stroll).speed * shareOfStroll);
    if (canGlideTo(context, next, isSummoned))
        herd.goal = next;
}

std::optional<Vec2> wayFromShore(const HerdContext& context, Place position, Vec2 heading, int side) {
    const double lookAhead = context.herdProfile().moves == Movement::Fly ? 36 : 14;
    const auto isOpen = [&](Vec2 way) {
        return context.canBeAt(position + way * 6) && context.canBeAt(position + way * lookAhead);
    };
    if (isOpen(heading))
        return std::nullopt;
    const int sign = side < 0 ? -1 : 1;
    for (const int eighths : {1, 2, -1, 3, -2, -3}) {
        const Vec2 way = rotated(heading, headingOf(turnedBy(Facing::East, sign * eighths)));
        if (isOpen(way))
            return way;
    }
    return rotated(heading, {0, 1.0 * sign});
}

} // namespace fauna
