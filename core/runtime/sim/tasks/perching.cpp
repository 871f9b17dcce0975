#include "sim/tasks/perching.h"

#include "base/random_points.h"

namespace fauna {
namespace {

/// A flier that has not reached its perch in this time gives up.
constexpr int maxApproachTicks = 8 * ticksPerSecond;

bool tryToVisitFlower(const HerdContext& context, Animal& animal) {
    constexpr int tries = 8;
    constexpr double flowerHeight = 5, flowerRadius = 4;
    const HabitSettings& habit = context.profileOf(animal).habit(Habit::Visit);
    if (!habit.isOn() || context.tick() < animal.nextDrink)
        return false;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const Tile tile = context.map().at(animal.position + pointInDisc(animal.random, habit.distance));
        if (!tile.blooms)
            continue;
        const Vec2 bloom = tile.sceneryAt + pointInDisc(animal.random, flowerRadius);
        animal.task = {.activity = Activity::Visit,
                       .hasArrived = false,
                       .ticksLeft = maxApproachTicks,
                       .stayTicks = habit.ticks(),
                       .destination = placeAt(bloom, animal.position)};
        animal.wantedZ = heightOf(tile.level) + flowerHeight;
        const int ticksBetweenVisits = roundToInt(4 * ticksPerSecond / habit.strength);
        animal.nextDrink = context.tick() + maxApproachTicks / 2 + habit.ticks() + ticksBetweenVisits;
        return true;
    }
    return false;
}

/// Whether another bird of the flock is landing there. A large flock does not check, since that would be
/// slow.
bool isTaken(const HerdContext& context, const Animal& animal, Place spot) {
    constexpr int maxFlockChecked = 32;
    const std::span<Animal> birds = context.members();
    const double room = 2 * context.profileOf(animal).radius;
    return context.herd.count <= maxFlockChecked &&
           std::any_of(birds.begin(), birds.end(), [&](const Animal& bird) {
               return bird.task.activity == Activity::Land &&
                      length(context.environment.weighted(bird.task.destination - spot)) < room;
           });
}

/// The first bird to come down sets how long the whole flock stays.
void scheduleLanding(const HerdContext& context, const HabitSettings& habit) {
    constexpr double secondsAloft = 40;
    const int stayTicks = 2 * ticksPerSecond + habit.ticks() * (context.isOffHours() ? 10 : 1);
    context.herd.nextTakeOff = context.tick() + stayTicks;
    context.herd.nextLanding =
        context.herd.nextTakeOff + roundToInt(secondsAloft * ticksPerSecond / habit.strength);
}

void tryToLand(const HerdContext& context, Animal& animal) {
    constexpr double glideLength = 45;
    const HabitSettings& habit = context.profileOf(animal).habit(Habit::Land);
    const bool isFirstDown = context.tick() >= context.herd.nextLanding;
    const bool canJoinOthers = context.herd.nextTakeOff - context.tick() >= habit.ticks() / 2;
    if (!habit.isOn() || !(isFirstDown || canJoinOthers))
        return;
    const Place spot = animal.position + animal.heading * glideLength;
    const Tile tile = context.map().at(spot);
    const bool isOpenGround = tile.level != waterLevel && !tile.isSloped && tile.sceneryRadius == 0 &&
                              context.hasFooting(animal, spot) &&
                              isFreeOfWalkers(context.store, spot, context.profileOf(animal).radius);
    if (!isOpenGround || isTaken(context, animal, spot))
        return;
    if (isFirstDown) {
        if (context.isSummonedFrom(spot - context.environment.focus, 0.7))
            return;
        scheduleLanding(context, habit);
    }
    animal.task = {
        .activity = Activity::Land, .hasArrived = false, .ticksLeft = maxApproachTicks, .destination = spot};
    animal.wantedZ = heightOf(tile.level);
}

} // namespace

void considerPerching(const HerdContext& context, Animal& animal) {
    if (!tryToVisitFlower(context, animal))
        tryToLand(context, animal);
}

} // namespace fauna
