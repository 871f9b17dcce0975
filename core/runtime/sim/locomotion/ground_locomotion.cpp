#include "sim/locomotion/ground_locomotion.h"

#include "sim/locomotion/basic_motion.h"
#include "sim/locomotion/giving_way.h"
#include "sim/locomotion/short_flights.h"

namespace fauna {
namespace {

/// How far a leap rises above a straight line, in pixels.
constexpr double leapArc = 5;

/// An animal takes its task's pose once it stands still and faces the right way, and leaves it before it
/// moves.
void easePose(Animal& animal) {
    constexpr double changePerTick = 1.0 / 16;
    const bool isSettled = animal.task.hasArrived && animal.speed == 0 &&
                           animal.facing == animal.wantedFacing && animal.givingWayTicks == 0;
    const int wanted = isSettled ? animal.task.pose : -1;
    if (animal.poseAmount == 0)
        animal.pose = wanted;
    const bool isEntering = wanted >= 0 && wanted == animal.pose;
    const double rate = isEntering ? 1 : -animal.task.info().getUpRate;
    animal.poseAmount = std::clamp(animal.poseAmount + rate * changePerTick, 0.0, 1.0);
}

void tryToLeap(const HerdContext& context, Animal& animal) {
    const Place landing = animal.position + animal.heading * leapLength;
    if (Animal* blocker = blockerOf(context.store, animal, landing)) {
        animal.speed = 0;
        waitFor(context, animal, *blocker);
        return;
    }
    animal.leapLeft = leapLength;
    animal.leapFrom = animal.z;
    animal.wantedZ = context.map().heightAt(landing);
    context.store.walkers.addBody(context.placeInStore(animal), animal, context.profileOf(animal));
}

void continueLeap(Animal& animal, const AnimalProfile& profile) {
    constexpr double minSpeed = 0.6;
    animal.speed = std::min(std::max(animal.speed, minSpeed), animal.leapLeft);
    advance(animal, animal.gaitSpeedOf(profile));
    animal.leapLeft -= animal.speed;
    const double done = 1 - animal.leapLeft / leapLength;
    animal.z = mix(animal.leapFrom, animal.wantedZ, done) + 4 * leapArc * done * (1 - done);
}

/// An animal that stands too near an edge may take any step within its habitat that is no leap, so that it
/// can get away.
bool canStepTo(const HerdContext& context, const Animal& animal, Place next) {
    constexpr double longestUncheckedStep = 4;
    const TileMap& map = context.map();
    if (animal.speed > longestUncheckedStep && isBlockedBetween(map, animal.position, next))
        return false;
    const Mobility mobility = context.mobilityOf(animal);
    if (isFooting(map, next, mobility))
        return true;
    const Tile tile = map.at(next);
    if (!canWalk(map.at(animal.position).surface(), tile.surface(), mobility) ||
        !canEnter(tile, context.herd.habitat))
        return false;
    if (touchesTrunk(map, next, mobility.footprint) &&
        !touchesTrunk(map, animal.position, mobility.footprint))
        return false;
    // Steering looks a pixel ahead, so it can choose a way that clips a corner. That must not stop the
    // animal.
    if (isFooting(map, animal.position + animal.heading, mobility) && animal.speed < 1)
        return true;
    const bool squeezesIn = !hasRoom(map, next, mobility) && hasRoom(map, animal.position, mobility);
    const bool edgesUpToWater = animal.task.activity == Activity::Drink && animal.task.isStraight;
    return !squeezesIn && (edgesUpToWater || !isFooting(map, animal.position, mobility));
}

/// A walker keeps to slopes. One that may enter water swims or wades there, and slides down or up the bank.
void followSurface(const HerdContext& context, Animal& animal, const AnimalProfile& profile) {
    const TileMap& map = context.map();
    if (!context.herd.habitat.hasWater() && !map.mayHaveSlopes())
        return;
    const Tile tile = map.at(animal.position);
    // No slope rises by more than about a pixel for each that it runs.
    const double slidePerTick = 0.8 + (tile.isSloped ? animal.speed : 0);
    setModeOnSurface(animal, profile, tile);
    animal.wantedZ = map.heightAt(animal.position);
    animal.z += std::clamp(animal.wantedZ - animal.z, -slidePerTick, slidePerTick);
}

/// The facing and speed that a walker wants on this tick.
struct Stride {
    Facing facing;
    double speed;
};

Stride wantedStride(const Animal& animal, const AnimalProfile& profile) {
    if (animal.givingWayTicks > 0) {
        const bool hasTurned = animal.facing == animal.givingWayFacing;
        return {animal.givingWayFacing, hasTurned ? animal.speedIn(animal.task.speedTier, profile) : 0};
    }
    if (!animal.task.isStraight || animal.task.hasArrived)
        return {animal.wantedFacing, animal.wantedSpeed};
    if (animal.facing != animal.task.course)
        return {animal.task.course, 0};
    const double left = std::max(dot(animal.task.destination - animal.position, animal.heading), 0.0);
    const double speedToStopInTime = std::min(std::sqrt(profile.acceleration * left), left);
    return {animal.task.course, std::min(animal.wantedSpeed, speedToStopInTime)};
}

/// Only the ticks in which it faces the way out count.
void countDownGivingWay(Animal& animal) {
    if (animal.givingWayTicks == 0 || animal.facing != animal.givingWayFacing)
        return;
    --animal.givingWayTicks;
    if (animal.givingWayTicks > 0)
        return;
    animal.priority = 0;
    if (animal.task.hasArrived && animal.task.lookDirection == Vec2{})
        animal.wantedFacing = animal.facing;
}

/// Takes the step that the walker's speed and heading propose, or leaps, or stops it where it is.
void checkAndStep(const HerdContext& context, Animal& animal, const AnimalProfile& profile, Stride wanted) {
    const Place next = animal.position + animal.heading * animal.speed;
    const bool meansTo = animal.facing == wanted.facing && wanted.speed > 0;
    if (!canStepTo(context, animal, next)) {
        if (meansTo && canLeap(context.map(), animal.position, animal.heading, context.mobilityOf(animal)))
            tryToLeap(context, animal);
        else
            animal.speed = 0;
    } else if (Animal* blocker = blockerOf(context.store, animal, next)) {
        animal.speed = 0;
        if (meansTo)
            waitFor(context, animal, *blocker);
    } else {
        advance(animal, animal.gaitSpeedOf(profile));
        animal.priority = std::max(animal.priority - 1, 0);
    }
    animal.isMoving = animal.speed > 0;
}

} // namespace

void moveWalker(const HerdContext& context, Animal& animal) {
    const AnimalProfile& profile = context.profileOf(animal);
    ++animal.sinceTurn;
    if (animal.leapLeft > 0) {
        continueLeap(animal, profile);
        return;
    }
    if (animal.mode == Movement::Fly) {
        continueFlight(context, animal);
        return;
    }
    followSurface(context, animal, profile);
    const Stride wanted = wantedStride(animal, profile);
    if (animal.playhead.playsOnce) {
        // Its feet are planted for the clip, which it breaks off only if it has to go somewhere.
        const bool hasToGo = animal.wantedSpeed > 0 || animal.givingWayTicks > 0;
        if (!hasToGo && animal.speed == 0 && !animal.task.isByAir)
            return;
        if (hasToGo)
            animal.playhead = {};
    }
    easePose(animal);
    const bool isUpright = animal.poseAmount == 0;
    if (isUpright && animal.task.isByAir) {
        tryToTakeOff(context, animal);
        return;
    }
    if (isUpright && animal.facing != wanted.facing) {
        turnFacing(animal, wanted.facing, walkingTurnPace(profile));
        animal.heading = headingOf(animal.facing);
    }
    countDownGivingWay(animal);
    const double wantedSpeed = isUpright ? wanted.speed : 0;
    animal.speed += std::clamp(wantedSpeed - animal.speed, -profile.acceleration, profile.acceleration);
    animal.isMoving = animal.speed > 0;
    if (!animal.isMoving)
        return;
    if (wantedSpeed > 0 && animal.speedTier != animal.task.speedTier) {
        animal.speedTier = animal.task.speedTier;
        animal.cycle = 0;
    }
    checkAndStep(context, animal, profile, wanted);
}

} // namespace fauna
