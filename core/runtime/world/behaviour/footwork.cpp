#include "world/behaviour/footwork.h"

#include "world/steering/ground.h"

namespace fauna {
namespace {

/// The ground that a leap up or down a step covers, and how far it rises above the straight line.
constexpr double leapLength = 24, leapArc = 5;
constexpr double feeler = 6;

bool canLeap(const Life& life, const Animal& animal, Vec2 heading) {
    const Place landing = animal.position + heading * leapLength;
    return life.bodyOf(animal).habit(Habit::Climb).isOn() &&
           life.terrain().at(landing).level != life.terrain().at(animal.position).level &&
           isClearWay(life.terrain(), animal.position, landing, life.herd.habitat, true);
}

/// What a step that way is worth, apart from where it leads; nothing if it is barred.
std::optional<double> goingAhead(const Life& life, const Animal& animal, Vec2 heading) {
    constexpr double leapCost = 0.15, trunkCost = 1.2, trailWorth = 0.12, likingWorth = 0.25;
    if (!isFooting(life.terrain(), animal.position + heading * feeler, life.herd.habitat))
        return canLeap(life, animal, heading) ? std::optional(-leapCost) : std::nullopt;
    if (!isFooting(life.terrain(), animal.position + heading, life.herd.habitat) &&
        isFooting(life.terrain(), animal.position, life.herd.habitat))
        return std::nullopt;
    const Body& body = life.bodyOf(animal);
    const Place ahead = animal.position + heading * (2 * feeler);
    const Tile tile = life.terrain().at(ahead);
    const Vec2 toTrunk = tile.sceneryAt - ahead.onGround();
    const double room = tile.sceneryRoom > 0 ? tile.sceneryRoom + 0.3 * body.radius : 0;
    return (dot(toTrunk, toTrunk) < room * room ? -trunkCost : 0) +
           likingWorth * body.liking[indexOf(tile.kind)] +
           trailWorth * life.commons.wear.at(ahead, life.stage.tick) / Wear::bare;
}

void easePose(Animal& animal) {
    constexpr double changePerTick = 1.0 / 16;
    const bool isSettled =
        animal.errand.hasArrived && animal.speed == 0 && animal.facing == animal.wantedFacing;
    const int wanted = isSettled ? animal.errand.pose : -1;
    if (animal.poseAmount == 0)
        animal.pose = wanted;
    const double haste = animal.errand.intent == Intent::Flee ? 3 : 1;
    animal.poseAmount = std::clamp(
        animal.poseAmount + (wanted >= 0 && wanted == animal.pose ? 1 : -haste) * changePerTick, 0.0, 1.0);
}

void leap(Animal& animal, const Body& body) {
    constexpr double slowest = 0.6;
    animal.speed = std::min(std::max(animal.speed, slowest), animal.leapLeft);
    advance(animal, animal.gearOf(body));
    animal.leapLeft -= animal.speed;
    const double done = 1 - animal.leapLeft / leapLength;
    animal.z = mix(animal.leapFrom, animal.wantedZ, done) + 4 * leapArc * done * (1 - done);
}

} // namespace

bool steerWalker(const Life& life, Animal& animal, Vec2 way) {
    constexpr double loyalty = 0.14, mostWorth = 0.3, worst = -0.8;
    animal.pull = way = normalised(way);
    const int nearest = static_cast<int>(facingFor(way, animal.facing));
    double best = worst;
    for (const int turn : {0, 1, -1, 2, -2, 3, -3}) {
        const auto facing = static_cast<Facing>((nearest + turn) & 7);
        const double aim = dot(headingOf(facing), way) + loyalty * (facing == animal.facing ? 1 : 0) +
                           2 * loyalty * dot(headingOf(facing), animal.heading);
        const std::optional<double> going =
            aim + mostWorth > best ? goingAhead(life, animal, headingOf(facing)) : std::nullopt;
        if (going && aim + *going > best) {
            best = aim + *going;
            animal.wantedFacing = facing;
        }
    }
    // It slows into a turn.
    const double straightness = dot(headingOf(animal.wantedFacing), animal.heading);
    const double burst = animal.errand.intent == Intent::Chase ? 1.3 : 1;
    animal.wantedSpeed = best > worst ? life.bodyOf(animal).gear(animal.errand.haste).speed * burst *
                                            std::max(0.6 + 0.4 * straightness, 0.3)
                                      : 0;
    return best > worst;
}

void stride(const Life& life, Animal& animal) {
    const Body& body = life.bodyOf(animal);
    ++animal.sinceTurn;
    if (animal.leapLeft > 0)
        return leap(animal, body);
    easePose(animal);
    if (animal.facing != animal.wantedFacing && animal.poseAmount == 0) {
        turnFacing(animal, animal.wantedFacing, ceilToInt(0.125 / body.turnRate));
        animal.heading = headingOf(animal.facing);
    }
    const double wanted = animal.poseAmount > 0 ? 0 : animal.wantedSpeed;
    animal.speed += std::clamp(wanted - animal.speed, -body.acceleration, body.acceleration);
    animal.isMoving = animal.speed > 0;
    if (!animal.isMoving)
        return;
    if (wanted > 0 && std::exchange(animal.haste, animal.errand.haste) != animal.errand.haste)
        animal.cycle = 0;

    const Place next = animal.position + animal.heading * animal.speed;
    if (isFooting(life.terrain(), next, life.herd.habitat) ||
        (!isFooting(life.terrain(), animal.position, life.herd.habitat) &&
         life.terrain().at(next).level == life.terrain().at(animal.position).level &&
         life.herd.habitat.has(life.terrain().at(next).kind))) {
        advance(animal, animal.gearOf(body));
    } else if (animal.facing == animal.wantedFacing && wanted > 0 && canLeap(life, animal, animal.heading)) {
        animal.leapLeft = leapLength;
        animal.leapFrom = animal.z;
        animal.wantedZ = heightOf(life.terrain().at(animal.position + animal.heading * leapLength).level);
    } else {
        animal.speed = 0;
        animal.isMoving = false;
    }
}

} // namespace fauna
