#include "sim/locomotion/flock_locomotion.h"

#include "sim/locomotion/basic_motion.h"

namespace fauna {
namespace {

constexpr int ticksPerTurnInFlight = 4;

/// The herd's flocking rules, with a box round its goal in which it is free. Outside the box, a pull that
/// grows with the distance bends it round in wide curves.
FlockRules rulesWithHoming(const HerdContext& context) {
    constexpr float homing = 0.001F;
    // Half the box for animals that keep no company, in ground pixels.
    constexpr Vec2 roamingRange{96, 108};
    const AnimalProfile& profile = context.herdProfile();
    FlockRules rules = profile.flocking;
    const Vec2 range =
        profile.habit(Habit::Friends).isOn() ? Vec2{0.5, 0.5} * context.herd.spread : roamingRange;
    rules.rangeX = static_cast<float>(range.x);
    rules.rangeY = static_cast<float>(range.y);
    rules.homing = rules.rule == FlockRule::Zones ? 0 : homing;
    return rules;
}

/// A pull towards home would break up the state of a flock that follows zones. So one that flies in a line is
/// turned as a whole, and one that mills about drifts home, by hurrying on the homeward side of its circles.
/// Only a stray that has lost sight of the rest steers by itself.
void bringZonesHome(std::span<Boid> boids, const FlockRules& rules) {
    // In ground pixels. It is free within the first distance, and is turned fully from the second.
    constexpr double freeWithin = 30, fullFrom = 70, turningRadius = 65;
    constexpr double maxHurry = 0.25, pullOnStrays = 2, radiansPerTurn = 6.283185307179586;
    const double share = 1.0 / std::max(countOf(boids), 1);
    Vec2 centre, heading;
    double speed = 0;
    for (const Boid& boid : boids) {
        centre = centre + Vec2{boid.x, boid.y} * share;
        heading = heading + Vec2{boid.headingX, boid.headingY} * share;
        speed += boid.speed * share;
    }
    const Vec2 home = normalised(centre) * -1;
    const double urgency = std::clamp((length(centre) - freeWithin) / (fullFrom - freeWithin), 0.0, 1.0);
    const double sine = cross(heading, home);
    const double side = dot(heading, home) < 0 ? std::copysign(length(heading), sine) : sine;
    const Vec2 turn = direction(urgency * side * speed / turningRadius / radiansPerTurn);
    for (Boid& boid : boids) {
        const Vec2 turned = rotated({boid.headingX, boid.headingY}, turn);
        boid.headingX = static_cast<float>(turned.x);
        boid.headingY = static_cast<float>(turned.y);
        boid.wantedSpeed *= static_cast<float>(1 + maxHurry * urgency * dot(turned, home));
        if (const Vec2 toCentre = centre - Vec2{boid.x, boid.y}; length(toCentre) > rules.sight) {
            boid.steeringX += static_cast<float>(pullOnStrays * normalised(toCentre).x);
            boid.steeringY += static_cast<float>(pullOnStrays * normalised(toCentre).y);
        }
    }
}

FlockWeights weightsOf(const Animal& animal, const FlockRules& rules) {
    const auto scaled = [&](float weight, Trait trait) {
        return weight * static_cast<float>(animal.traits.weight(trait));
    };
    return {scaled(rules.alignment, Trait::Alignment), scaled(rules.cohesion, Trait::Cohesion),
            scaled(rules.separation, Trait::Separation)};
}

/// Call it after each move. It takes that move off what is known, and now and then looks again.
void updateOpenWater(const HerdContext& context, Animal& animal) {
    constexpr double lookedFor = 3;
    animal.openWater -= animal.speed;
    if (animal.openWater >= animal.speed || !context.isTurnToDecide(animal))
        return;
    const AnimalProfile& profile = context.profileOf(animal);
    if (isOpenWater(context.map(), animal.position,
                    std::max(profile.footprint, profile.halfWidth) + lookedFor, context.herd.habitat))
        animal.openWater = lookedFor;
    else
        animal.openWater = 0;
}

/// A swimmer keeps all of its body in its water, and a flier keeps to the map. One that is too near the bank
/// already may swim clear.
bool canMoveOn(const HerdContext& context, const Animal& animal) {
    if (animal.openWater > animal.speed || (animal.mode == Movement::Fly && !context.map().isFinite()))
        return true;
    const Place next = animal.position + animal.heading * animal.speed;
    return context.canBeAt(animal, next) || (!context.canBeAt(animal, animal.position) &&
                                             hasRoom(context.map(), next, context.mobilityOf(animal)));
}

/// Gives an animal the heading and speed that the flock's step gave its boid, and moves it.
void followBoid(const HerdContext& context, Animal& animal, const AnimalProfile& profile, const Boid& boid) {
    // The shares of the remaining difference that are closed in a tick.
    constexpr double climbRate = 0.03, leanRate = 0.08;
    const Vec2 heading{boid.headingX, boid.headingY};
    animal.turn = mix(animal.turn, cross(heading, animal.heading) / profile.flocking.turnSine, leanRate);
    const Vec2 before = std::exchange(animal.heading, heading);
    animal.speed = boid.speed;
    animal.z = mix(animal.z, animal.wantedZ, climbRate);
    if (!canMoveOn(context, animal)) {
        // It keeps turning one way, whatever its flock wants, and so must come to face open water.
        constexpr double turnBoost = 2, maxTurn = 0.05;
        const double turn = std::min(turnBoost * profile.turnRate, maxTurn);
        animal.heading = rotated(before, direction(animal.lastTurn < 0 ? -turn : turn));
        if (!canMoveOn(context, animal))
            animal.speed = 0;
    }
    turnFacing(animal, facingFor(animal.heading, animal.facing), {ticksPerTurnInFlight});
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
    turnFacing(animal, facingFor(animal.heading, animal.facing), {ticksPerTurnInFlight});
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
        turnFacing(animal, animal.leansWest ? Facing::West : Facing::East, {ticksPerTurnOnPerch});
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
    turnFacing(animal, facingFor(animal.heading, animal.facing), {ticksPerTurnInFlight});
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
    const FlockRules rules = rulesWithHoming(context);
    const bool hasTraits = context.members().front().traits.values != Traits{}.values;
    boids.clear();
    workspace.weights.clear();
    for (const Animal& animal : context.members()) {
        if (animal.flockRole() != FlockRole::Member)
            continue;
        boids.push_back(boidOf(animal, context.herd.goal));
        if (hasTraits)
            workspace.weights.push_back(weightsOf(animal, rules));
    }
    if (rules.rule == FlockRule::Zones)
        bringZonesHome(boids, rules);
    workspace.flock.step(boids, rules, context.herd.random.next(), workspace.weights);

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
        if (animal.mode == Movement::Swim)
            updateOpenWater(context, animal);
    }
    assert(nextBoid == boids.size());
}

} // namespace fauna
