#pragma once

#include "sim/state/herd_context.h"

// Finding places that a walker can reach, and making the tasks that take it there.
namespace fauna {

/// A task with the speed and pose that the activity table gives it.
[[nodiscard]] Task taskFor(Activity activity, const AnimalProfile& profile, int stayTicks = 0);

/// Sends a task to `destination`, with time enough to walk there.
[[nodiscard]] Task goingTo(Place destination, const Animal& animal, const AnimalProfile& profile, Task task);

/// Whether a spot is in water away from the shore, and the animal can only wade.
[[nodiscard]] bool isTooDeep(const TileMap& map, Place spot, const AnimalProfile& profile);

/// Sends a task by air to open ground at about `way` from the animal. Gives nothing if it cannot fly, or
/// finds none.
[[nodiscard]] std::optional<Task> flyingTowards(const HerdContext& context, Animal& animal, Vec2 way,
                                                Task task);

/// Where a walk along a flow field gets to.
struct FieldWalk {
    TileCoord end;
    bool reachesGoal = false;
};

/// Follows a field for at most `distance` ground pixels. Gives nothing if the herd cannot walk that way.
[[nodiscard]] std::optional<FieldWalk> traceField(const HerdContext& context, Attractor attractor, Place from,
                                                  double distance);

} // namespace fauna
