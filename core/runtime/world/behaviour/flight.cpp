#include "world/behaviour/flight.h"

#include "world/steering/ground.h"

namespace fauna {
namespace {

constexpr int longestApproach = 8 * ticksPerSecond;

bool headForFlower(const Life& life, Animal& animal) {
    constexpr int tries = 8;
    constexpr double flowerHeight = 5;
    const Tuned& visit = life.bodyOf(animal).habit(Habit::Visit);
    for (int attempt = 0; attempt < tries && visit.isOn() && life.stage.tick >= animal.nextDrink; ++attempt) {
        const Tile tile = life.terrain().at(animal.position + pointInDisc(animal.random, visit.distance));
        if (!tile.blooms)
            continue;
        animal.errand = {.intent = Intent::Visit,
                         .hasArrived = false,
                         .ticksLeft = longestApproach,
                         .stay = visit.ticks(),
                         .aim = placeAt(tile.sceneryAt + pointInDisc(animal.random, 4), animal.position)};
        animal.wantedZ = heightOf(tile.level) + flowerHeight;
        animal.nextDrink = life.stage.tick + longestApproach / 2 + visit.ticks() +
                           roundToInt(4 * ticksPerSecond / visit.strength);
        return true;
    }
    return false;
}

/// Birds of a great flock come down where they can.
bool isSpokenFor(const Life& life, const Animal& animal, Place spot) {
    constexpr int politeUpTo = 32;
    const std::span<Animal> birds = life.herds.membersOf(life.herd);
    return life.herd.count <= politeUpTo && std::any_of(birds.begin(), birds.end(), [&](const Animal& bird) {
               return bird.errand.intent == Intent::Land &&
                      length(apparent(bird.errand.aim - spot)) < 2 * life.bodyOf(animal).radius;
           });
}

bool headForGround(const Life& life, Animal& animal) {
    constexpr double glide = 45, usualSecondsAloft = 40;
    const Tuned& land = life.bodyOf(animal).habit(Habit::Land);
    Herd& herd = life.herd;
    const std::int64_t tick = life.stage.tick;
    if (!land.isOn() || (tick < herd.nextLanding && herd.takeOff - tick < land.ticks() / 2))
        return false;
    const Place spot = animal.position + animal.heading * glide;
    const Tile tile = life.terrain().at(spot);
    if (tile.level == waterLevel || tile.sceneryRoom > 0 || !isFooting(life.terrain(), spot, herd.habitat) ||
        isSpokenFor(life, animal, spot))
        return false;
    if (tick >= herd.nextLanding) {
        if (herd.isWanted && !isWithin(spot - life.stage.focus, viewReach * 0.7))
            return false;
        const int stay = 2 * ticksPerSecond + land.ticks() * (life.isOffHours() ? 10 : 1);
        herd.takeOff = tick + stay;
        herd.nextLanding = herd.takeOff + roundToInt(usualSecondsAloft * ticksPerSecond / land.strength);
    }
    animal.errand = {.intent = Intent::Land, .hasArrived = false, .ticksLeft = longestApproach, .aim = spot};
    animal.wantedZ = heightOf(tile.level);
    return true;
}

} // namespace

bool leaveFlock(const Life& life, Animal& animal) {
    return headForFlower(life, animal) || headForGround(life, animal);
}

void takeOff(Animal& animal) {
    animal.errand = {.intent = Intent::Cruise};
    animal.wantedZ += animal.altitude;
    animal.isMoving = true;
    animal.pose = -1;
    animal.poseAmount = 0;
}

void perch(const Life& life, Animal& animal) {
    constexpr double touchdown = 1.5, braking = 0.04, slowest = 0.15;
    const Body& body = life.bodyOf(animal);
    Errand& errand = animal.errand;
    const bool hasLanded = errand.intent == Intent::Land && errand.hasArrived;
    if (hasLanded ? life.stage.tick > life.herd.takeOff + animal.id % 32 : --errand.ticksLeft <= 0)
        return takeOff(animal);
    if (errand.hasArrived) {
        // One with no picture of itself at rest hovers.
        animal.cycle = fraction(animal.cycle + body.gear(Haste::Stroll).pace.cadence / ticksPerSecond);
        return turnFacing(animal, animal.leansWest ? Facing::West : Facing::East, 6);
    }

    const Vec2 way = errand.aim - animal.position;
    const double distance = length(way);
    animal.pull = normalised(way);
    animal.heading = turnedTowards(animal.heading, way, direction(2 * body.turnRate));
    animal.speed = std::min(body.gear(Haste::Stroll).speed,
                            slowest + braking * distance * std::max(dot(animal.pull, animal.heading), 0.0));
    animal.z = mix(animal.z, animal.wantedZ, std::min(animal.speed / distance, 1.0));
    animal.turn = 0;
    turnFacing(animal, facingFor(animal.heading, animal.facing), 4);
    animal.position = animal.position + animal.heading * animal.speed;
    animal.cycle = fraction(animal.cycle + body.gear(Haste::Stroll).pace.cadence / ticksPerSecond);
    if (distance < touchdown + animal.speed) {
        errand.hasArrived = true;
        errand.ticksLeft = errand.stay;
        animal.z = animal.wantedZ;
        animal.speed = 0;
        animal.pull = {};
        animal.pose = body.poses.perch;
        animal.isMoving = animal.pose < 0;
        animal.poseAmount = animal.isMoving ? 0 : 1;
    }
}

void passBankOn(const Life& life) {
    constexpr int reactionTicks = 8, smallestFlock = 12, roundsToRecover = 10;
    Herd& herd = life.herd;
    const Body& body = life.herds.bodies[herd.firstBody];
    const Tuned& bank = body.habit(Habit::Bank);
    if (life.stage.tick % reactionTicks != 0)
        return;
    const std::span<Animal> birds = life.herds.membersOf(herd);
    bool isPassing = false;
    for (Animal& bird : birds) {
        bird.sinceBank = std::min(bird.sinceBank + 1, roundsToRecover);
        isPassing = isPassing || bird.sinceBank == 1;
    }
    if (!bank.isOn() || herd.count < smallestFlock)
        return;

    if (isPassing) {
        std::vector<Boid>& boids = life.commons.boids;
        boids.clear();
        for (const Animal& bird : birds)
            boids.push_back(boidOf(bird, herd.goal));
        const std::span<const Neighbours> near = life.commons.flock.findNeighbours(
            boids, std::min(body.flocking.sight, 3 * body.flocking.spacing));
        for (std::size_t i = 0; i < birds.size(); ++i)
            if (birds[i].sinceBank == roundsToRecover && !isPerching(birds[i]) &&
                std::any_of(near[i].begin(), near[i].end(),
                            [&](int other) { return birds[other].sinceBank == 1; }))
                birds[i].sinceBank = 0;
    } else if (life.stage.tick >= herd.nextWave) {
        // It starts with one that is fleeing, or else at an edge.
        const Vec2 edge = direction(herd.random.unit());
        const auto lead = [&](const Animal& bird) {
            return dot(bird.position - herd.centre, edge) * (isPerching(bird) ? 0 : 1) +
                   (bird.errand.intent == Intent::Flee ? 1e6 : 0);
        };
        std::max_element(birds.begin(), birds.end(), [&](const Animal& a, const Animal& b) {
            return lead(a) < lead(b);
        })->sinceBank = 0;
        herd.nextWave = life.stage.tick + roundToInt(bank.ticks() / bank.strength);
    }
}

} // namespace fauna
