#pragma once

#include "base/random_points.h"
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

/// Of a few spots that `propose(attempt)` gives, the reachable one whose ground an animal likes best. One
/// that likes all ground alike takes the first that it can reach.
template <class Propose>
[[nodiscard]] std::optional<Place> bestSpot(const HerdContext& context, const AnimalProfile& profile,
                                            Place from, Random& random, Propose&& propose) {
    constexpr int tries = 6;
    constexpr double maxWhim = 0.4;
    const bool isChoosy =
        std::any_of(profile.liking.begin(), profile.liking.end(), [](double liking) { return liking != 0; });
    const double searchRadius = isChoosy ? profile.habit(Habit::Places).distance / 2 : 0;
    std::optional<Place> best;
    double bestAppeal = -1e9;
    for (int attempt = 0; attempt < tries && (isChoosy || !best); ++attempt) {
        const Place proposed = propose(attempt);
        const Place spot = proposed + pointInDisc(random, searchRadius);
        const double appeal = profile.liking[indexOf(context.map().at(spot).kind)] + maxWhim * random.unit();
        // A wader keeps to the shallows, unless it is out of its depth already.
        if (appeal > bestAppeal && isClearWay(context.map(), from, spot, context.mobility()) &&
            (!isTooDeep(context.map(), spot, profile) || isTooDeep(context.map(), from, profile))) {
            best = spot;
            bestAppeal = appeal;
        }
    }
    return best;
}

} // namespace fauna
