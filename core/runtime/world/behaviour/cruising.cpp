#include "world/behaviour/flight.h"
#include "world/behaviour/senses.h"
#include "world/steering/ground.h"

namespace fauna {
namespace {

/// Nothing if the water is open ahead. It tries the side that it last turned to first, so it cannot dither.
std::optional<Vec2> wayFromShore(const Life& life, Place position, Vec2 heading, int side) {
    const auto isOpen = [&](Vec2 way) {
        return isFooting(life.terrain(), position + way * 6, life.herd.habitat) &&
               isFooting(life.terrain(), position + way * 14, life.herd.habitat);
    };
    if (isOpen(heading))
        return std::nullopt;
    for (const int eighths : {1, 2, -1, 3, -2, -3})
        if (const Vec2 way =
                rotated(heading, headingOf(static_cast<Facing>((side < 0 ? -eighths : eighths) & 7)));
            isOpen(way))
            return way;
    return rotated(heading, {0, side < 0 ? -1.0 : 1.0});
}

void glideGoal(const Life& life, const Body& body) {
    constexpr double goalPace = 0.6, leftBehind = 110;
    constexpr Vec2 gentleTurn{0.9999210442038161, 0.012566039883352607};
    Herd& herd = life.herd;
    const Animal& first = life.herds.membersOf(herd).front();
    if (const std::optional<Place> leader = leaderOf(life, first)) {
        herd.goal = *leader;
        return;
    }
    if (--herd.ticksToMove <= 0) {
        herd.ticksToMove = ticksPerSecond * (2 + herd.random.below(4));
        herd.bearing = direction(herd.random.unit());
        herd.goal = length(herd.goal - herd.centre) > herd.spread + leftBehind ? first.position : herd.goal;
    }
    const Vec2 toView = life.stage.focus - herd.goal + Vec2{0, 2 * first.altitude};
    const bool isCalled = herd.isWanted && !isWithin(toView, viewReach * 0.4);
    const bool swims = body.moves == Movement::Swim;
    if (life.stage.tick < herd.takeOff || (body.flocking.rule == FlockRule::Zones && !isCalled))
        return;
    const std::optional<Vec2> aside = swims ? wayFromShore(life, herd.goal, herd.heading, 1) : std::nullopt;
    herd.heading = turnedTowards(herd.heading, aside.value_or(isCalled ? toView : herd.bearing), gentleTurn);
    const Place next = herd.goal + herd.heading * (body.gear(Haste::Stroll).speed * goalPace);
    if (swims ? isFooting(life.terrain(), next, herd.habitat)
              : isCalled || herd.habitat.has(life.terrain().at(next).kind) ||
                    !herd.habitat.has(life.terrain().at(herd.goal).kind))
        herd.goal = next;
}

/// True while it is after something.
bool pursue(const Life& life, Animal& animal, const Body& body) {
    Errand& errand = animal.errand;
    const std::optional<Quarry> quarry = quarryOf(life, animal);
    if (!quarry || tryToCatch(life, animal, *quarry))
        return false;
    if (errand.intent != Intent::Chase)
        errand = {.intent = Intent::Chase, .ticksLeft = body.habit(Habit::Hunt).ticks()};
    if ((errand.ticksLeft -= Life::ticksPerThought) <= 0) {
        animal.nextHunt = life.stage.tick + 12 * ticksPerSecond;
        return false;
    }
    animal.pull = normalised(quarry->foreseen - animal.position) * 2;
    animal.wantedSpeed = 1.2 * body.gear(Haste::Sprint).speed;
    if (quarry->animal != nullptr && body.moves == Movement::Fly)
        animal.wantedZ = quarry->animal->z;
    return true;
}

/// A flier's or swimmer's turn to think. It sets the pull and the speed that the flock's step takes up.
void reconsider(const Life& life, Animal& animal, const Body& body) {
    const Menace menace = menaceTo(life, animal);
    if (isPerching(animal)) {
        if (menace.nearness < 1)
            return;
        life.herd.takeOff = std::min(life.herd.takeOff, life.stage.tick);
        takeOff(animal);
    }
    const Tile tile = life.terrain().at(animal.position);
    animal.wantedZ = heightOf(tile.level) + animal.altitude;
    if (menace.nearness >= 1) {
        animal.errand.intent = Intent::Flee;
        animal.pull = menace.away * 2;
        animal.wantedSpeed = body.gear(Haste::Sprint).speed;
        life.herd.nextWave = std::min(life.herd.nextWave, life.stage.tick + ticksPerSecond);
    } else if (!pursue(life, animal, body)) {
        animal.errand.intent = Intent::Cruise;
        animal.pull = {};
        animal.wantedSpeed = body.gear(Haste::Stroll).speed;
        if (body.moves == Movement::Fly && leaveFlock(life, animal))
            return;
    }
    if (body.moves == Movement::Swim)
        if (const std::optional<Vec2> aside =
                wayFromShore(life, animal.position, animal.heading, animal.lastTurn)) {
            animal.pull = animal.pull * 0.3 + *aside * 3;
            animal.wantedSpeed *= 0.6;
        }
}

void follow(const Life& life, Animal& animal, const Body& body, const Boid& boid) {
    constexpr double climbPerTick = 0.03, leanPerTick = 0.08;
    const Vec2 heading{boid.headingX, boid.headingY};
    animal.turn = mix(animal.turn, cross(heading, animal.heading) / body.flocking.turnSine, leanPerTick);
    animal.heading = heading;
    animal.speed = boid.speed;
    animal.z = mix(animal.z, animal.wantedZ, climbPerTick);
    turnFacing(animal, facingFor(heading, animal.facing), 4);
    if (body.moves == Movement::Swim &&
        !isFooting(life.terrain(), animal.position + heading * animal.speed, life.herd.habitat))
        animal.speed = 0;
    advance(animal, body.gear(Haste::Stroll));
}

/// Near its goal a flock is free. Further out a pull that grows with the distance bends it round in wide
/// curves.
FlockRules leashed(const Life& life, const Body& body) {
    constexpr float gentle = 0.001F, firm = 0.004F;
    FlockRules rules = body.flocking;
    const bool isTied = rules.rule != FlockRule::Zones && body.habit(Habit::Friends).isOn();
    const Vec2 range = isTied ? Vec2{0.5, 0.5} * life.herd.spread : viewReach * 0.6;
    rules.rangeX = static_cast<float>(range.x);
    rules.rangeY = static_cast<float>(range.y);
    rules.homing = rules.rule == FlockRule::Zones ? firm : gentle;
    return rules;
}

} // namespace

void cruise(const Life& life) {
    const Body& body = life.herds.bodies[life.herd.firstBody];
    const auto isInFlock = [](const Animal& animal) { return animal.errand.intent <= Intent::Cruise; };
    glideGoal(life, body);
    if (body.moves == Movement::Fly)
        passBankOn(life);

    std::vector<Boid>& boids = life.commons.boids;
    boids.clear();
    for (Animal& animal : life.herds.membersOf(life.herd)) {
        if (animal.errand.intent == Intent::Carried && --animal.errand.ticksLeft <= 0)
            takeOff(animal);
        if (life.isTurnOf(animal) && animal.errand.intent < Intent::Carried)
            reconsider(life, animal, body);
        if (isInFlock(animal))
            boids.push_back(boidOf(animal, life.herd.goal));
    }

    life.commons.flock.step(boids, leashed(life, body), life.herd.random.next());
    int next = 0;
    for (Animal& animal : life.herds.membersOf(life.herd)) {
        ++animal.sinceTurn;
        if (isInFlock(animal))
            follow(life, animal, body, boids[next++]);
        else if (isPerching(animal))
            perch(life, animal);
    }
}

} // namespace fauna
