#include "sim/locomotion/ground_locomotion.h"

#include "sim/locomotion/basic_motion.h"
#include "sim/locomotion/short_flights.h"

namespace fauna {
namespace {

/// How far a leap rises above a straight line, in pixels.
constexpr double leapArc = 5;

bool canLeap(const HerdContext& context, const Animal& animal, Vec2 heading) {
    const Place landing = animal.position + heading * leapLength;
    return context.profileOf(animal).climbs() &&
           !canWalk(context.map().at(animal.position).level, context.map().at(landing).level,
                    context.mobility()) &&
           isClearWay(context.map(), animal.position, landing, context.mobility());
}

/// No ground scores more than this.
constexpr double maxGroundScore = 0.3;

/// How good the ground along `heading` is to walk on; nothing if the way is barred. On this scale, heading
/// straight for the destination scores 1.
std::optional<double> groundScore(const HerdContext& context, const Animal& animal, Vec2 heading) {
    constexpr double lookAhead = 6; // In ground pixels.
    constexpr double leapCost = 0.15, sceneryCost = 1.2, trailWorth = 0.12, likingWorth = 0.25;
    if (!context.hasFooting(animal.position + heading * lookAhead))
        return canLeap(context, animal, heading) ? std::optional(-leapCost) : std::nullopt;
    const bool stepsOffFooting =
        !context.hasFooting(animal.position + heading) && context.hasFooting(animal.position);
    if (stepsOffFooting)
        return std::nullopt;

    const AnimalProfile& profile = context.profileOf(animal);
    const Place ahead = animal.position + heading * (2 * lookAhead);
    const Tile tile = context.map().at(ahead);
    const Vec2 toScenery = tile.sceneryAt - ahead.onGround();
    const double room = tile.sceneryRadius > 0 ? tile.sceneryRadius + 0.3 * profile.radius : 0;
    const bool hitsScenery = dot(toScenery, toScenery) < room * room;
    return (hitsScenery ? -sceneryCost : 0) + likingWorth * profile.liking[indexOf(tile.kind)] +
           trailWorth * context.navigation.wear.at(ahead, context.tick()) / TrailWear::bare;
}

/// An animal takes its task's pose once it stands still and faces the right way, and leaves it before it
/// moves.
void easePose(Animal& animal) {
    constexpr double changePerTick = 1.0 / 16;
    const bool isSettled =
        animal.task.hasArrived && animal.speed == 0 && animal.facing == animal.wantedFacing;
    const int wanted = isSettled ? animal.task.pose : -1;
    if (animal.poseAmount == 0)
        animal.pose = wanted;
    const bool isEntering = wanted >= 0 && wanted == animal.pose;
    const double rate = isEntering ? 1 : -animal.task.info().getUpRate;
    animal.poseAmount = std::clamp(animal.poseAmount + rate * changePerTick, 0.0, 1.0);
}

void startLeap(const HerdContext& context, Animal& animal) {
    animal.leapLeft = leapLength;
    animal.leapFrom = animal.z;
    animal.wantedZ = context.map().heightAt(animal.position + animal.heading * leapLength);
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
    if (context.hasFooting(next))
        return true;
    const Tile tile = map.at(next);
    const Mobility mobility = context.mobility();
    if (!canWalk(map.at(animal.position).level, tile.level, mobility) ||
        !canEnter(tile, context.herd.habitat))
        return false;
    // Steering looks a pixel ahead, so it can choose a way that clips a corner. That must not stop the
    // animal.
    if (context.hasFooting(animal.position + animal.heading) && animal.speed < 1)
        return true;
    const bool squeezesIn = !hasRoom(map, next, mobility) && hasRoom(map, animal.position, mobility);
    return !context.hasFooting(animal.position) && !squeezesIn;
}

/// A walker that may enter water swims or wades there, and slides down or up the bank.
void followWater(const HerdContext& context, Animal& animal, const AnimalProfile& profile) {
    constexpr double slidePerTick = 0.8;
    if (!context.herd.habitat.has(TerrainKind::Water))
        return;
    const int level = context.map().at(animal.position).level;
    setModeOnSurface(animal, profile, level);
    animal.wantedZ = heightOf(level);
    animal.z += std::clamp(animal.wantedZ - animal.z, -slidePerTick, slidePerTick);
}

} // namespace

bool steerWalker(const HerdContext& context, Animal& animal, Vec2 way) {
    // A bonus for keeping to its present facing stops it from zigzagging.
    constexpr double steadiness = 0.14, minScore = -0.8;
    animal.steering = normalised(way);
    const Facing direct = facingFor(animal.steering, animal.facing);
    double best = minScore;
    for (const int eighths : {0, 1, -1, 2, -2, 3, -3}) {
        const Facing facing = turnedBy(direct, eighths);
        const Vec2 heading = headingOf(facing);
        const double aimScore = dot(heading, animal.steering) + (facing == animal.facing ? steadiness : 0) +
                                2 * steadiness * dot(heading, animal.heading);
        if (aimScore + maxGroundScore <= best)
            continue;
        const std::optional<double> ground = groundScore(context, animal, heading);
        if (ground && aimScore + *ground > best) {
            best = aimScore + *ground;
            animal.wantedFacing = facing;
        }
    }
    if (best == minScore) {
        animal.wantedSpeed = 0;
        return false;
    }
    const double fullSpeed = context.profileOf(animal).gaitSpeed(animal.task.speedTier, animal.mode).speed *
                             animal.task.info().speedBoost;
    // It slows down for a turn.
    const double straightness = dot(headingOf(animal.wantedFacing), animal.heading);
    animal.wantedSpeed = fullSpeed * std::max(0.6 + 0.4 * straightness, 0.3);
    return true;
}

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
    followWater(context, animal, profile);
    if (animal.playhead.playsOnce) {
        // Its feet are planted for the clip, which it breaks off only if it has to go somewhere.
        if (animal.wantedSpeed == 0 && animal.speed == 0 && !animal.task.isByAir)
            return;
        if (animal.wantedSpeed > 0)
            animal.playhead = {};
    }
    easePose(animal);
    const bool isUpright = animal.poseAmount == 0;
    if (isUpright && animal.task.isByAir) {
        startFlight(animal, profile);
        return;
    }
    if (isUpright && animal.facing != animal.wantedFacing) {
        turnFacing(animal, animal.wantedFacing, ceilToInt(0.125 / profile.turnRate));
        animal.heading = headingOf(animal.facing);
    }
    const double wantedSpeed = isUpright ? animal.wantedSpeed : 0;
    animal.speed += std::clamp(wantedSpeed - animal.speed, -profile.acceleration, profile.acceleration);
    animal.isMoving = animal.speed > 0;
    if (!animal.isMoving)
        return;
    if (wantedSpeed > 0 && animal.speedTier != animal.task.speedTier) {
        animal.speedTier = animal.task.speedTier;
        animal.cycle = 0;
    }

    if (canStepTo(context, animal, animal.position + animal.heading * animal.speed)) {
        advance(animal, animal.gaitSpeedOf(profile));
    } else if (animal.facing == animal.wantedFacing && wantedSpeed > 0 &&
               canLeap(context, animal, animal.heading)) {
        startLeap(context, animal);
    } else {
        animal.speed = 0;
        animal.isMoving = false;
    }
}

} // namespace fauna
