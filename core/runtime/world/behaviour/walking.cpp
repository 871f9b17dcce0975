#include "world/behaviour/roaming.h"

#include "world/steering/ground.h"

namespace fauna {
namespace {

constexpr int tries = 6;
constexpr double poseChangePerTick = 1.0 / 18;

/// Walks lean to the left and right, where a gait shows best.
Vec2 wayWithin(Random& random, double radius) {
    return apparent(pointInDisc(random, radius));
}

int ticksBetween(Random& random, double shortest, double longest) {
    return roundToInt(random.between(shortest, longest) * ticksPerSecond);
}

/// Standing weighs 1, and is -1.
int pickPose(Random& random, const std::vector<double>& weights) {
    double total = 1;
    for (const double weight : weights)
        total += weight;
    double remaining = random.unit() * total;
    for (int pose = 0; pose < countOf(weights); ++pose)
        if ((remaining -= weights[pose]) < 0)
            return pose;
    return -1;
}

void pause(Animal& animal, const Body& body, const Terrain& terrain) {
    constexpr double reach = 20;
    animal.isMoving = false;
    animal.ticksLeft = ticksBetween(animal.random, 1, 4);
    const bool drinks =
        body.drinkPose >= 0 && terrain.at(animal.position + animal.heading * reach).level == waterLevel;
    animal.pose = drinks ? body.drinkPose : pickPose(animal.random, body.poseWeights);
}

/// The last footing on the way to water in one direction, if there is water that way.
std::optional<Place> findShore(Animal& animal, const Herd& herd, const Terrain& terrain) {
    constexpr int paces = 20;
    const Vec2 pace = direction(animal.random.unit()) * 4;
    Place shore = animal.position;
    for (int step = 0; step < paces && isClearWay(terrain, shore, shore + pace, herd.habitat); ++step)
        shore = shore + pace;
    return terrain.at(shore + pace * 4).level == waterLevel ? std::optional(shore) : std::nullopt;
}

/// Heads for water that it happens to see, or the herd, or failing that for anywhere near.
void setOff(Animal& animal, const Body& body, const Herd& herd, const Terrain& terrain) {
    constexpr double shortestWalk = 12, longestWalk = 70, stroll = 30, leftBehind = 60;
    const std::optional<Place> shore = body.drinkPose >= 0 ? findShore(animal, herd, terrain) : std::nullopt;
    for (int attempt = 0; attempt < 2 * tries; ++attempt) {
        const Vec2 wanted = attempt == 0 && shore ? *shore - animal.position
                            : attempt < tries     ? herd.goal - animal.position +
                                                    pointInDisc(animal.random, herd.spread + shortestWalk)
                                              : wayWithin(animal.random, stroll);
        const double distance = std::min(length(wanted), longestWalk);
        animal.aim = animal.position + normalised(wanted) * distance;
        if (distance >= shortestWalk && isClearWay(terrain, animal.position, animal.aim, herd.habitat)) {
            animal.isMoving = true;
            animal.isHurrying = length(herd.goal - animal.position) > herd.spread + leftBehind;
            animal.ticksLeft = roundToInt(distance / animal.gearOf(body).speed) + 3 * ticksPerSecond;
            return;
        }
    }
    pause(animal, body, terrain);
}

Vec2 pressureOfScenery(const Terrain& terrain, Place position, double room) {
    const Tile tile = terrain.at(position);
    const Vec2 away = position.onGround() - tile.sceneryAt;
    return tile.scenery >= 0 && length(away) < room ? normalised(away) * (1 - length(away) / room) : Vec2{};
}

} // namespace

void roamOnFoot(Herd& herd, const Terrain& terrain, Place focus) {
    constexpr double range = 70, pullHome = 35;
    if (--herd.ticksToMove > 0)
        return;
    herd.ticksToMove = ticksBetween(herd.random, 4, 10);
    const Vec2 home = !herd.isWanted || isWithin(herd.goal - focus, viewReach * 0.8)
                          ? Vec2{}
                          : normalised(focus - herd.goal) * pullHome;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const Place goal = herd.goal + home + wayWithin(herd.random, range);
        if (isClearWay(terrain, herd.goal, goal, herd.habitat)) {
            herd.goal = goal;
            return;
        }
    }
}

void walk(Animal& animal, const Body& body, const Herd& herd, const Terrain& terrain, Vec2 pressure) {
    constexpr double arrival = 3, crowded = 0.12;
    static const Vec2 turnLimit = direction(0.55 / ticksPerSecond);
    --animal.ticksLeft;
    if (!animal.isMoving) {
        // Animals read best from the side, so one that stops end-on comes round.
        if (animal.facing == Facing::North || animal.facing == Facing::South) {
            animal.heading = turnedTowards(animal.heading, {animal.heading.x < 0 ? -1.0 : 1.0, 0}, turnLimit);
            advance(animal, body, 0);
        }
        const bool isSettled = animal.ticksLeft > 0 && animal.pose >= 0;
        animal.poseAmount =
            std::clamp(animal.poseAmount + (isSettled ? poseChangePerTick : -poseChangePerTick), 0.0, 1.0);
        if (animal.ticksLeft <= 0 && animal.poseAmount == 0 && body.stroll.speed > 0)
            setOff(animal, body, herd, terrain);
        return;
    }

    pressure = pressure + pressureOfScenery(terrain, animal.position, body.radius + 4);
    const Vec2 toAim = animal.aim - animal.position;
    animal.heading = turnedTowards(animal.heading, normalised(toAim) + pressure * 2.5, turnLimit);
    // It slows into a turn, and turns on the spot where the way ahead is barred.
    const double speed = animal.gearOf(body).speed;
    const double distance = speed * std::max(dot(animal.heading, normalised(toAim)), 0.35);
    const bool isBarred = !isFooting(terrain, animal.position + animal.heading * distance, herd.habitat);
    advance(animal, body, isBarred ? 0 : distance);

    const bool hasArrived = length(toAim) < arrival + speed;
    if (animal.ticksLeft <= 0 || (hasArrived && length(pressure) < crowded) ||
        (isBarred && dot(animal.heading, normalised(toAim)) > 0.95))
        pause(animal, body, terrain);
    else if (hasArrived)
        animal.aim = animal.aim + normalised(pressure) * body.radius;
}

} // namespace fauna
