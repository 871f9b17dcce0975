#include "sim/locomotion/flock_locomotion.h"

#include "sim/locomotion/basic_motion.h"

namespace fauna {
namespace {

constexpr int ticksPerTurnInFlight = 4;

/// The herd's flocking rules, with a box round its goal in which it is free. Outside the box, a pull that
/// grows with the distance bends it round in wide curves.
FlockRules rulesWithHoming(const HerdContext& context) {
    constexpr float gentleHoming = 0.001F, firmHoming = 0.004F;
    // Half the box for animals that mill about or keep no company, in ground pixels.
    constexpr Vec2 roamingRange{96, 108};
    const AnimalProfile& profile = context.herdProfile();
    FlockRules rules = profile.flocking;
    const bool keepsClose = rules.rule != FlockRule::Zones && profile.habit(Habit::Friends).isOn();
    const Vec2 range = keepsClose ? Vec2{0.5, 0.5} * context.herd.spread : roamingRange;
    rules.rangeX = static_cast<float>(range.x);
    rules.rangeY = static_cast<float>(range.y);
    rules.homing = rules.rule == FlockRule::Zones ? firmHoming : gentleHoming;
    return rules;
}

/// A swimmer keeps to its water, and a flier to the map. One that is too near the bank may swim clear.
bool canMoveOn(const HerdContext& context, const Animal& animal) {
    const Place next = animal.position + animal.heading * animal.speed;
    return context.canBeAt(next) || (!context.canBeAt(animal.position) && hasRoom(context.map(), next, context.mobility()));
}

/// Gives an animal the heading and speed that the flock's step gave its boid, and moves it.
void followBoid(const HerdContext& context, Animal& animal, const AnimalProfile& profile, const Boid& boid) {
    // The shares of the remaining difference that are closed in a tick.
    constexpr double climbRate = 0.03, leanRate = 0.08;
    const Vec2 heading{boid.headingX, boid.headingY};
    animal.turn = mix(animal.turn, cross(heading, animal.heading) / profile.flocking.turnSine, leanRate);
    animal.heading = heading;
    animal.speed = boid.speed;
    animal.z = mix(animal.z, animal.wantedZ, climbRate);
    turnFacing(animal, facingFor(heading, animal.facing), ticksPerTurnInFlight);
    if (!canMoveOn(context, animal))
        animal.speed = 0;
    advance(animal, profile.gaitSpeed(SpeedTier::Stroll));
}

/// Away from its flock, a flier's wings keep time by the clock and not by the distance flown.
void beatWings(Animal& animal, const AnimalProfile& profile) {
    animal.cycle =
        fraction(animal.cycle + profile.gaitSpeed(SpeedTier::Stroll).pace.cadence / ticksPerSecond);
}

/// A flier whose kit has no perch pose hovers over the spot.
void touchDown(Animal& animal, const AnimalProfile& profile) {
    animal.task.hasArrived = true;
    animal.task.ticksLeft = animal.task.stayTicks;
    animal.z = animal.wantedZ;
    animal.speed = 0;
    animal.steering = {};
    animal.pose = profile.poseIndex(animal.task.info().pose);
    animal.isMoving = animal.pose < 0;
    animal.poseAmount = animal.isMoving ? 0 : 1;
    animal.playOnce(profile.clipIndex(WorldClip::Land));
}

void approachPerch(const HerdContext& context, Animal& animal, const AnimalProfile& profile) {
    constexpr double touchdownDistance = 1.5, speedPerPixelLeft = 0.04, minSpeed = 0.15;
    const Vec2 way = animal.task.destination - animal.position;
    const double distance = length(way);
    animal.steering = normalised(way);
    animal.heading = turnedTowards(animal.heading, way, direction(2 * profile.turnRate));
    const double directness = std::max(dot(animal.steering, animal.heading), 0.0);
    animal.speed = std::min(profile.gaitSpeed(SpeedTier::Stroll).speed,
                            minSpeed + speedPerPixelLeft * distance * directness);
    animal.z = mix(animal.z, animal.wantedZ, std::min(animal.speed / distance, 1.0));
    animal.turn = 0;
    turnFacing(animal, facingFor(animal.heading, animal.facing), ticksPerTurnInFlight);
    if (canMoveOn(context, animal))
        animal.position = animal.position + animal.heading * animal.speed;
    beatWings(animal, profile);
    if (distance < touchdownDistance + animal.speed)
        touchDown(animal, profile);
}

/// One tick of coming down, sitting, and taking off when the time is up.
void movePerching(const HerdContext& context, Animal& animal) {
    // A flock that has landed leaves together, but spread over this many ticks.
    constexpr int takeOffSpread = 32;
    constexpr int ticksPerTurnOnPerch = 6;
    const AnimalProfile& profile = context.profileOf(animal);
    Task& task = animal.task;
    const bool waitsForFlock = task.activity == Activity::Land && task.hasArrived;
    if (!waitsForFlock)
        --task.ticksLeft;
    const bool isTimeUp = waitsForFlock
                              ? context.tick() > context.herd.nextTakeOff + animal.id % takeOffSpread
                              : task.ticksLeft <= 0;
    if (isTimeUp) {
        takeOff(animal, profile);
    } else if (task.hasArrived) {
        beatWings(animal, profile);
        turnFacing(animal, animal.leansWest ? Facing::West : Facing::East, ticksPerTurnOnPerch);
    } else {
        approachPerch(context, animal, profile);
    }
}

/// One tick of a flier or a swimmer that follows its own steering, and takes no notice of its flock.
void moveGuided(const HerdContext& context, Animal& animal) {
    constexpr double climbRate = 0.05, turnBoost = 2.5;
    const AnimalProfile& profile = context.profileOf(animal);
    animal.heading = turnedTowards(animal.heading, animal.steering,
                                   direction(std::min(turnBoost * profile.turnRate, 0.25)));
    animal.speed +=
        std::clamp(animal.wantedSpeed - animal.speed, -profile.acceleration, profile.acceleration);
    animal.z = mix(animal.z, animal.wantedZ, climbRate);
    animal.turn = 0;
    turnFacing(animal, facingFor(animal.heading, animal.facing), ticksPerTurnInFlight);
    animal.wantedFacing = animal.facing;
    if (canMoveOn(context, animal))
        animal.position = animal.position + animal.heading * animal.speed;
    else
        animal.speed = 0;
    beatWings(animal, profile);
}

} // namespace

void takeOff(Animal& animal, const AnimalProfile& profile) {
    if (animal.pose >= 0)
        animal.playOnce(profile.clipIndex(WorldClip::TakeOff));
    animal.task = {.activity = Activity::Cruise};
    animal.wantedZ += animal.altitude;
    animal.isMoving = true;
    animal.pose = -1;
    animal.poseAmount = 0;
}

void moveFlock(const HerdContext& context, FlockWorkspace& workspace) {
    std::vector<Boid>& boids = workspace.boids;
    boids.clear();
    for (const Animal& animal : context.members())
        if (animal.flockRole() == FlockRole::Member)
            boids.push_back(boidOf(animal, context.herd.goal));
    workspace.flock.step(boids, rulesWithHoming(context), context.herd.random.next());

    const AnimalProfile& profile = context.herdProfile();
    std::size_t nextBoid = 0;
    for (Animal& animal : context.members()) {
        ++animal.sinceTurn;
        const FlockRole role = animal.flockRole();
        if (role == FlockRole::Member)
            followBoid(context, animal, profile, boids[nextBoid++]);
        else if (role == FlockRole::Perching)
            movePerching(context, animal);
        else if (role == FlockRole::Guided)
            moveGuided(context, animal);
        else
            beatWings(animal, profile);
    }
    assert(nextBoid == boids.size());
}

} // namespace fauna
