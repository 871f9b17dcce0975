#include "sim/tasks/herd_goals.h"

#include "base/random_points.h"
#include "sim/perception/threats_and_targets.h"
#include "sim/tasks/destinations.h"

namespace fauna {
namespace {

/// The furthest that a walking herd's goal moves at once, in ground pixels.
constexpr double goalStride = 50;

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

/// A herd that lives both on land and in water spends its waking hours in each by turns.
bool wantsWater(const HerdContext& context) {
    constexpr int ticksInEach = 50 * ticksPerSecond;
    const std::int64_t ownTick = context.tick() + context.herd.group.seed % (2 * ticksInEach);
    return !context.isOffHours() && ownTick / ticksInEach % 2 == 0;
}

bool isInWater(const HerdContext& context, Place place) {
    return context.map().at(place).level == waterLevel;
}

/// The next stop for such a herd on its way into the water or out of it, if it should change.
std::optional<Place> nextStopAcrossShore(const HerdContext& context) {
    constexpr double range = 170, offshore = 16;
    const Herd& herd = context.herd;
    const TileMap& map = context.map();
    if (!context.isAmphibious() || wantsWater(context) == isInWater(context, herd.goal))
        return std::nullopt;
    if (isInWater(context, herd.goal)) {
        Mobility onLand = context.mobility();
        onLand.habitat = herd.habitat.withoutWater();
        onLand.crossesShore = false;
        const std::optional<Place> shore = footingNear(map, herd.goal, onLand, range);
        return shore && map.at(*shore).level == lowland ? shore : std::nullopt;
    }
    const std::optional<FieldWalk> whole = traceField(context, Attractor::Water, herd.goal, range);
    if (!whole || !whole->reachesGoal)
        return std::nullopt;
    const FieldWalk leg = traceField(context, Attractor::Water, herd.goal, goalStride).value_or(*whole);
    // A wader stays in the shallows.
    const double pastShore = map.layout().spacing() + (context.herdProfile().alsoSwims ? offshore : 0);
    return placeAt(map.centreOf(leg.end) + directionToWater(map, leg.end) * pastShore, herd.goal);
}

/// Of a few spots round `pull` from the goal, the reachable one whose ground the herd likes best. The first
/// lie along its heading. One that likes all ground alike takes the first that it can reach.
std::optional<Place> nextGoal(const HerdContext& context, Vec2 pull) {
    constexpr int tries = 6, triesAhead = 2;
    constexpr double maxWhim = 0.4;
    Herd& herd = context.herd;
    const TileMap& map = context.map();
    const AnimalProfile& profile = context.herdProfile();
    const double reach = goalStride * std::min(profile.habit(Habit::Meander).strength, 1.0);
    const double searchRadius = profile.isChoosy ? profile.habit(Habit::Places).distance / 2 : 0;
    const bool keepsMedium = context.isAmphibious() && wantsWater(context) == isInWater(context, herd.goal);
    std::optional<Place> best;
    double bestAppeal = -1e9;
    for (int attempt = 0; attempt < tries && (profile.isChoosy || !best); ++attempt) {
        const double shareAhead = attempt < triesAhead && pull == Vec2{} ? 0.55 : 0;
        const Vec2 wander = pointInDisc(herd.random, (1 - shareAhead) * reach + searchRadius);
        const Place spot =
            herd.goal + pull + context.environment.weighted(herd.heading * (shareAhead * reach) + wander);
        const double appeal = profile.liking[indexOf(map.at(spot).terrain)] + maxWhim * herd.random.unit();
        const bool isOutOfDepth = isTooDeep(map, spot, profile) && !isTooDeep(map, herd.goal, profile);
        const bool leavesMedium = keepsMedium && isInWater(context, spot) != isInWater(context, herd.goal);
        if (appeal > bestAppeal && !isOutOfDepth && !leavesMedium &&
            isClearWay(map, herd.goal, spot, context.mobility())) {
            best = spot;
            bestAppeal = appeal;
        }
    }
    return best;
}

/// Whether the goal of a flock or a school may glide to `next`. A flock's leaves its habitat only if
/// summoned.
bool canGlideTo(const HerdContext& context, Place next, bool isSummoned) {
    if (context.herdProfile().moves == Movement::Swim)
        return isFooting(context.map(), next, context.mobility());
    const auto isOverHabitat = [&](Place place) {
        return canEnter(context.map().at(place), context.herd.habitat);
    };
    return context.map().contains(next) &&
           (isSummoned || isOverHabitat(next) || !isOverHabitat(context.herd.goal));
}

} // namespace

void updateWalkingGoal(const HerdContext& context) {
    constexpr double pullWhenSummoned = 40, maxLead = 25, migrationChance = 0.4;
    Herd& herd = context.herd;
    --herd.ticksToNewGoal;
    if (herd.ticksToNewGoal > 0)
        return;
    herd.ticksToNewGoal = roundToInt(herd.random.between(7, 15) * ticksPerSecond);
    // A herd that has not kept up sets out again from where it has got to.
    const Vec2 lead = herd.goal - herd.centre;
    if (length(lead) > maxLead) {
        const Place behind = herd.centre + normalised(lead) * maxLead;
        herd.goal = isClearWay(context.map(), herd.centre, behind, context.mobility())
                        ? behind
                        : context.members().front().position;
    }

    const Environment& environment = context.environment;
    const AnimalProfile& profile = context.herdProfile();
    const bool isSummoned = context.isSummonedFrom(herd.goal - environment.focus, 0.8);
    const bool migrates =
        !isSummoned && herd.random.chance(migrationChance * profile.habit(Habit::Migrate).strength);
    std::optional<Place> next = nextStopAcrossShore(context);
    if (!next && migrates)
        next = nextPasture(context);
    if (!next)
        next = nextGoal(context,
                        isSummoned ? normalised(environment.focus - herd.goal) * pullWhenSummoned : Vec2{});
    if (next && length(*next - herd.goal) > 1) {
        herd.heading = normalised(*next - herd.goal);
        herd.goal = *next;
    }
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
        // A school may be cut off from its goal by land. A flock can always reach its own.
        const bool isCutOff =
            length(herd.goal - herd.centre) > herd.spread + maxLead || !context.canBeAt(first, herd.goal);
        if (first.mode == Movement::Swim && isCutOff)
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
        wanted = wayFromShore(context, first, herd.goal, herd.heading, 1).value_or(wanted);
    herd.heading = turnedTowards(herd.heading, wanted, maxTurnPerTick);
    const Place next =
        herd.goal + herd.heading * (profile.gaitSpeed(SpeedTier::Stroll).speed * shareOfStroll);
    if (canGlideTo(context, next, isSummoned))
        herd.goal = next;
}

std::optional<Vec2> wayFromShore(const HerdContext& context, const Animal& animal, Place position,
                                 Vec2 heading, int side) {
    constexpr int probes = 4;
    // A swimmer keeps out of inlets into which it only just fits.
    constexpr double spareRoom = 1.5;
    const bool flies = context.herdProfile().moves == Movement::Fly;
    const double lookAhead = flies ? 36 : 14;
    Mobility mobility = context.mobilityOf(animal);
    mobility.footprint += spareRoom;
    const auto isOpenAt = [&](Vec2 way, int probe) {
        const Place point = position + way * (lookAhead * probe / probes);
        return flies ? context.map().contains(point) : isFooting(context.map(), point, mobility);
    };
    const auto openProbesOf = [&](Vec2 way) {
        int open = 0;
        while (open < probes && isOpenAt(way, open + 1))
            ++open;
        return open;
    };
    if (isOpenAt(heading, probes) && isOpenAt(heading, probes / 2))
        return std::nullopt;
    // In a small pond no way is open for long, so it turns only for one that is much better.
    const int ahead = openProbesOf(heading);
    int mostOpen = ahead > 0 ? std::min(ahead + 1, probes - 1) : 0;
    std::optional<Vec2> best;
    const int sign = side < 0 ? -1 : 1;
    for (const int eighths : {1, 2, -1, 3, -2, -3, 4}) {
        const Vec2 way = rotated(heading, headingOf(turnedBy(Facing::East, sign * eighths)));
        if (const int open = mostOpen < probes ? openProbesOf(way) : 0; open > mostOpen) {
            best = way;
            mostOpen = open;
        }
    }
    return best;
}

} // namespace fauna
