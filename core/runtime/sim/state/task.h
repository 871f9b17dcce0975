#pragma once

#include "creature/facing.h"
#include "map/place.h"
#include "sim/state/activity.h"

namespace fauna {

/// A kind of place that walkers find by a flow field.
enum class Attractor : std::uint8_t { Water, Shelter, Den, Pasture };
inline constexpr std::array<std::string_view, 4> attractorNames{"water", "shelter", "den", "pasture"};
constexpr const auto& names(Tag<Attractor>) {
    return attractorNames;
}

/// Stands for the player wherever an animal's id could stand. No animal has the id 0, which stands for none.
inline constexpr std::uint32_t playerId = 0xffffffff;

/// What one animal is doing now: an activity, the place to do it, and how long it has left.
///
/// A task has two parts. The animal travels to the destination, and then stays there in the task's pose.
struct Task {
    Activity activity = Activity::Pause;
    bool hasArrived = true;
    SpeedTier speedTier = SpeedTier::Stroll;
    std::optional<Attractor> field = {}; ///< A flow field to follow to its end, in place of a straight line.
    int pose = -1;                       ///< An index into `posesOf`; -1 to stand.
    int ticksLeft = 0;                   ///< Of the present part. Travel is given up when they run out.
    int stayTicks = 0;                   ///< What `ticksLeft` becomes on arrival.
    Place destination = {};
    Vec2 lookDirection = {};  ///< The way to face on arrival, or a stalled swimmer's way out; zero for none.
    std::uint32_t target = 0; ///< The id of what it hunts, attacks, follows or eats.
    int clip = -1;            ///< A clip to play once when it has arrived and stands still; -1 for none.
    bool isByAir = false;     ///< A walker flies to the destination.
    /// A walker turns on the spot, and then goes straight along `course`, with no steering.
    bool isStraight = false;
    Facing course = Facing::East;
    Place checkpoint = {}; ///< Where a walker was when its progress was last checked.
    int ticksSinceCheck = 0;

    [[nodiscard]] const ActivityInfo& info() const { return infoOf(activity); }
};

} // namespace fauna
