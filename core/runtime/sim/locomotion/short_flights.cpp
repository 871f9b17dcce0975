#include "sim/locomotion/short_flights.h"

#include "sim/locomotion/basic_motion.h"

namespace fauna {
namespace {

void land(const HerdContext& context, Animal& animal, const AnimalProfile& profile) {
    setModeOnSurface(animal, profile, context.map().at(animal.position));
    animal.z = animal.wantedZ = context.map().heightAt(animal.position);
    animal.altitude = animal.speed = animal.wantedSpeed = 0;
    animal.isMoving = false;
    animal.wantedFacing = animal.facing;
    animal.heading = headingOf(animal.facing);
    animal.task.isByAir = false;
    animal.task.hasArrived = true;
    animal.task.ticksLeft = animal.task.stayTicks;
    animal.playOnce(profile.clipIndex(WorldClip::Land));
}

} // namespace

void tryToTakeOff(const HerdContext& context, Animal& animal) {
    const AnimalProfile& profile = context.profileOf(animal);
    assert(profile.alsoFlies && animal.task.isByAir);
    if (!isFreeOfWalkers(context.store, animal.task.destination, profile.footprint, animal.id)) {
        animal.task = {};
        animal.wantedSpeed = 0;
        return;
    }
    animal.givingWayTicks = 0;
    animal.mode = Movement::Fly;
    animal.isWading = false;
    animal.isMoving = true;
    animal.speed = 0;
    animal.playOnce(profile.clipIndex(WorldClip::TakeOff));
    context.store.walkers.addBody(context.placeInStore(animal), animal, profile);
}

void continueFlight(const HerdContext& context, Animal& animal) {
    constexpr double cruisingAltitude = 20, glideSlope = 0.45, climbPerTick = 0.6;
    constexpr double ticksToFullSpeed = 24, speedPerPixelLeft = 0.06, minSpeed = 0.25;
    constexpr int ticksPerTurn = 3;
    const AnimalProfile& profile = context.profileOf(animal);
    const Vec2 way = animal.task.destination - animal.position;
    const double distance = length(way);
    const double fullSpeed = profile.flightSpeed.speed;
    animal.speed = std::min(
        {animal.speed + fullSpeed / ticksToFullSpeed, fullSpeed, minSpeed + speedPerPixelLeft * distance});
    if (distance <= animal.speed) {
        animal.position = animal.task.destination;
        land(context, animal, profile);
        return;
    }
    animal.heading = normalised(way);
    turnFacing(animal, facingFor(animal.heading, animal.facing), {ticksPerTurn});
    animal.position = animal.position + animal.heading * animal.speed;
    animal.cycle = fraction(animal.cycle + profile.flightSpeed.pace.cadence / ticksPerSecond);

    const double ground = context.map().heightAt(animal.position);
    const double onGlidePath = context.map().heightAt(animal.task.destination) + glideSlope * distance;
    animal.wantedZ = std::max(std::min(ground + cruisingAltitude, onGlidePath), ground);
    animal.z =
        std::max(animal.z + std::clamp(animal.wantedZ - animal.z, -2 * climbPerTick, climbPerTick), ground);
    animal.altitude = animal.z - ground;
}

} // namespace fauna
