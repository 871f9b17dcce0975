#include "sim/tasks/destinations.h"
#include "base/random_points.h"

namespace fauna {

Task taskFor(Activity activity, const AnimalProfile& profile, int stayTicks) {
    const ActivityInfo& info = infoOf(activity);
    assert(info.doneBy.has(profile.moves));
    return {.activity = activity,
            .speedTier = info.speed,
            .pose = profile.poseIndex(info.pose),
            .stayTicks = stayTicks};
}

Task goingTo(Place destination, const Animal& animal, const AnimalProfile& profile, Task task) {
    constexpr double detourAllowance = 1.8, minSpeed = 0.02;
    constexpr int spareTicks = 2 * ticksPerSecond;
    const double speed = std::max(profile.gaitSpeed(task.speedTier).speed, minSpeed);
    task.hasArrived = false;
    task.isStraight = false;
    task.destination = destination;
    task.checkpoint = animal.position;
    task.ticksSinceCheck = 0;
    task.ticksLeft = roundToInt(detourAllowance * length(destination - animal.position) / speed) + spareTicks;
    return task;
}

bool isTooDeep(const TileMap& map, Place spot, const AnimalProfile& profile) {
    if (profile.alsoSwims || !map.at(spot).isSwimmable)
        return false;
    return std::none_of(tileSides.begin(), tileSides.end(),
                        [&](TileCoord side) { return map.at(map.tileOf(spot) + side).level == lowland; });
}

std::optional<Task> flyingTowards(const HerdContext& context, Animal& animal, Vec2 way, Task task) {
    constexpr int tries = 6;
    constexpr double scatter = 0.4;
    const AnimalProfile& profile = context.profileOf(animal);
    for (int attempt = 0; attempt < tries && profile.alsoFlies; ++attempt) {
        const Place spot = animal.position + (way + pointInDisc(animal.random, scatter * length(way)));
        if (!context.hasFooting(animal, spot) || isTooDeep(context.map(), spot, profile) ||
            context.map().at(spot).sceneryRadius > 0 ||
            context.neighbourhoodOf(animal, spot, 0, Neighbourhood::By::RestingPlace).crowdingAt({}) > 0)
            continue;
        task.isByAir = true;
        return goingTo(spot, animal, profile, task);
    }
    return std::nullopt;
}

std::optional<FieldWalk> traceField(const HerdContext& context, Attractor attractor, Place from,
                                    double distance) {
    const TileMap& map = context.map();
    const FlowField& field = context.field(attractor);
    const Mobility mobility = context.mobility();
    TileCoord at = map.tileOf(from);
    const int maxSteps = ceilToInt(distance / roundToInt(map.layout().spacing()));
    for (int step = 0; step < maxSteps && !field.isGoal(at); ++step) {
        const TileCoord next = field.next(at);
        if (next == at || !hasRoom(map, placeAt(map.centreOf(next), from), mobility) ||
            !canStep(map.at(at).surface(), map.at(next).surface(), mobility))
            return std::nullopt;
        at = next;
    }
    return FieldWalk{at, field.isGoal(at)};
}

} // namespace fauna
