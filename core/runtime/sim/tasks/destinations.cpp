#include "sim/tasks/destinations.h"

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
    task.destination = destination;
    task.ticksLeft = roundToInt(detourAllowance * length(destination - animal.position) / speed) + spareTicks;
    return task;
}

std::optional<FieldWalk> traceField(const HerdContext& context, Attractor attractor, Place from,
                                    double distance, bool climbs) {
    const TileMap& map = context.map();
    const FlowField& field = context.field(attractor);
    TileCoord at = map.tileOf(from);
    const int maxSteps = ceilToInt(distance / roundToInt(map.layout().spacing()));
    for (int step = 0; step < maxSteps && !field.isGoal(at); ++step) {
        const TileCoord next = field.next(at);
        const Tile tile = map.at(next);
        if (next == at || !canEnter(tile, context.herd.habitat) ||
            !canStep(map.at(at).level, tile.level, climbs))
            return std::nullopt;
        at = next;
    }
    return FieldWalk{at, field.isGoal(at)};
}

} // namespace fauna
