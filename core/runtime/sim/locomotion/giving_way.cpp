#include "sim/locomotion/giving_way.h"

namespace fauna {
namespace {

bool canGiveWayTo(const AnimalStore& store, const Animal& blocker, const Animal& mover) {
    const AnimalProfile& profile = store.profileOf(blocker);
    const ActivityInfo& info = blocker.task.info();
    const bool isHeld =
        info.interruptedBy == Interruption::Nothing || (info.keepsItsPlace && blocker.task.hasArrived);
    const bool waitsForGame = info.activity == Activity::Wait && !mover.hasOrder;
    // One that wants to go the same way is only next in the queue.
    const bool isAhead = !blocker.task.hasArrived && mover.givingWayTicks == 0 &&
                         dot(blocker.steering, mover.heading) > 0.5 &&
                         dot(mover.position - blocker.position, blocker.heading) < 0;
    return !isAhead && profile.moves == Movement::Walk && profile.gaitSpeed(SpeedTier::Stroll).speed > 0 &&
           store.herds[blocker.herd].isAwake && blocker.givingWayTicks == 0 &&
           !blocker.isOffTheGround(profile) && !isHeld && !waitsForGame;
}

bool outranks(const AnimalStore& store, const Animal& mover, const Animal& blocker) {
    // An animal always makes way for one that is giving way, and for one this many times heavier.
    constexpr double decisiveMassRatio = 30;
    if (mover.givingWayTicks > 0)
        return true;
    const double massRatio = store.profileOf(mover).massKg / store.profileOf(blocker).massKg;
    if (massRatio > decisiveMassRatio || massRatio < 1 / decisiveMassRatio)
        return massRatio > 1;
    return mover.priority != blocker.priority ? mover.priority > blocker.priority : mover.id < blocker.id;
}

/// The blocker's best way out: to the side if there is room, and otherwise back along the mover's path. It
/// prefers ground that no other walker holds.
std::optional<Facing> wayOutOf(const HerdContext& context, const Animal& blocker, const Animal& mover,
                               double distance) {
    constexpr double costOfTurning = 0.15, costOfBodies = 1.5, firstStep = 2;
    const Vec2 away = normalised(blocker.position - mover.position);
    Mobility mobility =
        context.store.profileOf(blocker).mobilityIn(context.store.herds[blocker.herd].habitat);
    mobility.climbs = false;
    std::optional<Facing> best;
    double bestScore = -1e9;
    for (int eighths = 0; eighths < 8; ++eighths) {
        const Facing facing = turnedBy(blocker.facing, eighths);
        const Vec2 heading = headingOf(facing);
        const Place end = blocker.position + heading * distance;
        if (dot(heading, away) < 0 || !isOpenLine(context.map(), blocker.position, end, mobility) ||
            !isFooting(context.map(), end, mobility))
            continue;
        // At the corner of a wall, the end may have footing though the first steps do not.
        const auto hasFootingAt = [&](double along) {
            return isFooting(context.map(), blocker.position + heading * along, mobility);
        };
        if (!hasFootingAt(0.1) || !hasFootingAt(0.5) || !hasFootingAt(firstStep))
            continue;
        const bool isBarred =
            blockerOf(context.store, blocker, blocker.position + heading * firstStep) != nullptr;
        const double sideways = std::abs(cross(mover.heading, end - mover.position)) / distance;
        const double score =
            sideways + costOfTurning * dot(heading, blocker.heading) - (isBarred ? costOfBodies : 0);
        if (score > bestScore) {
            best = facing;
            bestScore = score;
        }
    }
    return best;
}

} // namespace

void waitFor(const HerdContext& context, Animal& mover, Animal& blocker) {
    // Priority is gained faster than it is lost, so the winner of one meeting wins the next too.
    constexpr int gainPerTick = 4, ticksOfPatience = 30, maxTicks = 3 * ticksPerSecond / 2;
    constexpr double shareOfFootprints = 0.9;
    mover.priority = std::min(mover.priority + gainPerTick, maxPriority);
    if (mover.priority < gainPerTick * ticksOfPatience || !context.isTurnToDecide(mover) ||
        !canGiveWayTo(context.store, blocker, mover) || !outranks(context.store, mover, blocker))
        return;
    const AnimalProfile& profile = context.profileOf(blocker);
    const double distance = shareOfFootprints * (profile.footprint + context.profileOf(mover).footprint);
    const std::optional<Facing> facing = wayOutOf(context, blocker, mover, distance);
    if (!facing)
        return;
    blocker.givingWayFacing = *facing;
    blocker.givingWayTicks =
        std::min(ceilToInt(distance / blocker.speedIn(blocker.task.speedTier, profile)), maxTicks);
    blocker.priority = mover.priority;
}

} // namespace fauna
