#include "sim/tasks/journeys.h"

#include "sim/locomotion/walker_steering.h"

namespace fauna {
namespace {

/// No line longer than this is tested for being open, in ground pixels.
constexpr double longestSightLine = 200;

/// Whether it can go straight to within `shortBy` of a place, with room to spare for keeping to eight
/// facings.
bool canGoStraight(const HerdContext& context, const Animal& animal, Place to, double shortBy = 0) {
    constexpr double spareRoom = 2;
    const Vec2 way = to - animal.position;
    if (length(way) > longestSightLine)
        return false;
    Mobility mobility = context.mobilityOf(animal);
    mobility.halfWidth += spareRoom;
    const Place end = to + normalised(way) * -std::min(shortBy, length(way));
    return isEasyLine(context.map(), animal.position, end, mobility) &&
           !isBlockedBetween(context.map(), end, to);
}

/// The point to aim for: a little way on along the present leg, which draws the animal back to the middle of
/// a narrow way.
Place aimOnRoute(const Animal& animal, Route& route) {
    constexpr double lookAhead = 6, cornerRadius = 2;
    for (;;) {
        const Vec2 leg = route.corners.back() - route.lastCorner;
        const double along = dot(animal.position - route.lastCorner, normalised(leg));
        if (along < length(leg) - cornerRadius)
            return route.lastCorner + normalised(leg) * std::clamp(along + lookAhead, 0.0, length(leg));
        route.lastCorner = route.corners.back();
        route.corners.pop_back();
        if (route.corners.empty())
            return route.goal;
    }
}

/// The direction nearest to `way` in which a swimmer has open water.
Vec2 openWayFor(const HerdContext& context, const Animal& animal, Vec2 way) {
    for (const double turns : {0.0, 0.06, -0.06, 0.125, -0.125, 0.25, -0.25}) {
        const Vec2 tried = rotated(way, direction(turns));
        if (context.hasFooting(animal, animal.position + tried * 0.2) &&
            context.hasFooting(animal, animal.position + tried * 3))
            return tried;
    }
    return way;
}

/// Whether others stand on the goal, and the walker has come up against one that stands nearer to it. A crowd
/// that is sent to one place gathers round it in this way.
bool isAtBackOfCrowd(const HerdContext& context, const Animal& animal, const Journey& journey) {
    constexpr double maxFootprintsAway = 16;
    const double footprint = context.profileOf(animal).footprint;
    const double distance = length(journey.goal - animal.position);
    const bool mustTouch = journey.activity == Activity::Chase || journey.activity == Activity::Lured;
    if (animal.mode == Movement::Fly || !context.profileOf(animal).takesUpGround() || mustTouch ||
        distance > maxFootprintsAway * footprint || !context.isTurnToDecide(animal))
        return false;
    const auto isOneStandingNear = [&](Place place, double radius) {
        bool isFound = false;
        forEachFootprintNear(context.store, place, radius,
                             [&](const Animal& other, const AnimalProfile& theirs) {
                                 isFound = isFound || (&other != &animal && other.task.hasArrived &&
                                                       length(journey.goal - other.position) < distance &&
                                                       gapToFootprint(place, other, theirs) < radius);
                             });
        return isFound;
    };
    return isOneStandingNear(journey.goal, 2 * footprint) &&
           isOneStandingNear(animal.position, 3 * footprint);
}

bool hasArrived(const HerdContext& context, const Animal& animal, const Journey& journey) {
    constexpr double abreastWithin = 5;
    const Vec2 way = journey.goal - animal.position;
    const double brakingDistance =
        animal.speed * animal.speed / (2 * context.profileOf(animal).acceleration + 1e-9);
    const double gap = length(way) - journey.nearEnough;
    // A walker has only eight facings, so it may pass a few pixels to one side.
    const bool isAbreast = gap < abreastWithin && animal.speed > 0 && dot(way, animal.heading) <= 0;
    const bool isFlier = context.herdProfile().moves == Movement::Fly;
    return (gap <= brakingDistance || isAbreast || isAtBackOfCrowd(context, animal, journey)) &&
           (isFlier || !isBlockedBetween(context.map(), animal.position, journey.goal));
}

/// Gives false if the animal has got nowhere in a few seconds, even by a new route. Waiting for other walkers
/// does not count, since they give way in the end.
bool makesHeadway(const HerdContext& context, const Animal& animal, Route& route) {
    constexpr int ticksBetweenChecks = 3 * ticksPerSecond / 2, maxStalls = 3;
    constexpr double minShareOfStroll = 0.15;
    if (++route.ticksSinceCheck < ticksBetweenChecks)
        return true;
    const AnimalProfile& profile = context.profileOf(animal);
    const double expected = profile.gaitSpeed(SpeedTier::Stroll).speed * ticksBetweenChecks;
    const bool isQueueing = profile.takesUpGround() && !isFreeOfWalkers(context.store, animal.position,
                                                                        3 * profile.footprint, animal.id);
    const bool hasStalled =
        !isQueueing && length(animal.position - route.checkpoint) <= minShareOfStroll * expected;
    route.stalls = hasStalled ? route.stalls + 1 : 0;
    route.isKnown = route.isKnown && !hasStalled;
    route.ticksSinceCheck = 0;
    route.checkpoint = animal.position;
    return route.stalls < maxStalls;
}

/// Brings the route up to date with the goal and the map, or asks for a search that will.
void updateRoute(const HerdContext& context, const Animal& animal, Route& route, const Journey& journey) {
    constexpr double maxGoalDrift = 32;
    if (route.isKnown && !context.isTurnToDecide(animal))
        return;
    if (route.stalls == 0 && canGoStraight(context, animal, journey.goal, journey.nearEnough)) {
        route.corners.clear();
        route.isKnown = true;
        route.search = {};
        return;
    }
    if (route.isKnown && route.corners.size() > 1 &&
        canGoStraight(context, animal, route.corners[route.corners.size() - 2])) {
        route.corners.pop_back();
        route.lastCorner = animal.position;
    }
    const bool isGood = route.isKnown && !route.isStale && !route.corners.empty() &&
                        length(journey.goal - route.goal) <= maxGoalDrift;
    if (!isGood && !route.search.isWanted && context.tick() >= route.nextSearch)
        route.search = {.isWanted = true,
                        .askedAt = context.tick(),
                        .request = {animal.position, journey.goal, journey.nearEnough, journey.maxNodes}};
}

/// Sends a walker that can fly to free footing at its goal. Gives false if there is none.
bool tryToFly(const HerdContext& context, Animal& animal, const Journey& journey) {
    const AnimalProfile& profile = context.profileOf(animal);
    const std::optional<Place> landing =
        profile.alsoFlies
            ? footingNear(context.map(), journey.goal, context.mobilityOf(animal), journey.nearEnough + 1)
            : std::nullopt;
    if (!landing || !isFreeOfWalkers(context.store, *landing, profile.footprint, animal.id))
        return false;
    animal.task = {.activity = journey.activity,
                   .hasArrived = false,
                   .destination = *landing,
                   .target = journey.target,
                   .isByAir = true};
    return true;
}

} // namespace

Progress travel(const HerdContext& context, Animal& animal, Route& route, const Journey& journey) {
    constexpr double slowsWithin = 16, crowdAvoidance = 0.5;
    if (hasArrived(context, animal, journey))
        return Progress::Arrived;
    const Movement moves = context.herdProfile().moves;
    const bool isFar = length(journey.goal - animal.position) > longestSightLine;
    if (isFar && context.profileOf(animal).alsoFlies && tryToFly(context, animal, journey))
        return Progress::UnderWay;
    if (moves != Movement::Fly)
        updateRoute(context, animal, route, journey);
    if (!route.isKnown && route.search.isWanted) {
        halt(context, animal, {.activity = journey.activity, .target = journey.target});
        return Progress::Searching;
    }
    const bool hasWay = moves == Movement::Fly ? context.map().contains(journey.goal) : route.isKnown;
    if (!hasWay || !makesHeadway(context, animal, route)) {
        route.stalls = 0;
        return tryToFly(context, animal, journey) ? Progress::UnderWay : Progress::NoWay;
    }

    const Place next = route.corners.empty() ? journey.goal : aimOnRoute(animal, route);
    const Vec2 way = next - animal.position;
    const bool isClosing = route.corners.empty() && length(way) < journey.nearEnough + slowsWithin &&
                           journey.activity != Activity::Chase;
    // On open ground a walker need not steer on every tick.
    constexpr int ticksBetweenSteering = 4;
    const bool isCruising = moves == Movement::Walk && route.corners.empty() &&
                            length(way) > journey.nearEnough + slowsWithin &&
                            animal.task.activity == journey.activity && !animal.task.hasArrived;
    if (isCruising && (context.tick() + animal.id) % ticksBetweenSteering != 0)
        return Progress::UnderWay;
    animal.task = {.activity = journey.activity,
                   .hasArrived = false,
                   .speedTier = isClosing ? SpeedTier::Stroll : journey.speed,
                   .destination = next,
                   .target = journey.target};
    const bool avoidsOthers = moves == Movement::Walk && !isClosing && journey.activity != Activity::Chase;
    // Steering keeps footprints apart. Personal space matters only where one animal can hide another.
    const Vec2 pressure =
        avoidsOthers && context.environment.areas.southPerHeight > 0 ? context.pressureOn(animal) : Vec2{};
    headAlong(context, animal,
              normalised(way) + pressure * (crowdAvoidance / std::max(length(pressure), 1.0)));
    return Progress::UnderWay;
}

void headAlong(const HerdContext& context, Animal& animal, Vec2 way) {
    const AnimalProfile& profile = context.profileOf(animal);
    if (profile.moves == Movement::Walk) {
        steerWalker(context, animal, way);
        return;
    }
    // It slows down to turn, or it would circle a near goal for ever.
    constexpr double slowestShare = 0.15;
    animal.steering =
        profile.moves == Movement::Swim ? openWayFor(context, animal, normalised(way)) : normalised(way);
    animal.wantedSpeed = profile.gaitSpeed(animal.task.speedTier).speed *
                         std::max(dot(animal.steering, animal.heading), slowestShare);
    animal.wantedZ = context.map().heightAt(animal.position) + animal.altitude;
}

void halt(const HerdContext& context, Animal& animal, const Task& task) {
    animal.task = task;
    animal.wantedSpeed = 0;
    animal.wantedFacing = animal.facing;
    animal.steering = {};
    if (context.herdProfile().moves != Movement::Walk)
        animal.wantedZ = context.map().heightAt(animal.position) + animal.altitude;
}

} // namespace fauna
