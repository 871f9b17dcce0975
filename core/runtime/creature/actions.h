#pragma once

#include "creature/rig.h"

namespace fauna {

/// Something that any body with a mouth can do. Lengths are in leg lengths unless they say otherwise.
struct Action {
    std::string_view id;
    double weight = 0;            ///< How often a pause takes it.
    std::string_view isLike = {}; ///< A kit's pose to start from, if the kit has none of this id.

    // The target, from where the mouth or grasper is.
    double heightShare = 0; ///< Of its height above the ground.
    double above = 0;       ///< Pixels added to that.
    double ahead = 0;       ///< 0 leaves the distance to the body.

    double nod = 0; ///< Degrees that the face tips up before the reach.
    bool prefersGrasper = false;
    bool leaps = false;  ///< The body leaves the ground, forefeet first.
    bool sleeps = false; ///< The trunk's target is the ground; the head follows as far as it can.
};

inline constexpr std::array actions{
    Action{.id = "graze", .weight = 1.5, .nod = -30},
    Action{.id = "drink", .isLike = "graze", .above = -1.5, .nod = -35},
    Action{.id = "look_up", .weight = 0.4, .heightShare = 1, .above = 2.5, .nod = 26},
    Action{.id = "sleep", .heightShare = 0.15, .nod = -8, .sleeps = true},
    Action{.id = "pounce", .heightShare = 0.7, .ahead = 0.6, .nod = -10, .leaps = true},
    Action{.id = "pick_up", .isLike = "graze", .nod = -25, .prefersGrasper = true}};

/// An action that ends within this many pixels of its target has reached it.
inline constexpr double reachTolerance = 1;

/// The pose of a flier that has landed.
inline constexpr std::string_view perchPose = "perch";

/// Null if no action has that id.
[[nodiscard]] const Action* findAction(std::string_view id);

/// The kit's own poses, then the actions that its capabilities allow, then its other ways of moving.
[[nodiscard]] IdMap<Pose> posesOf(const KitPlan& kit);

/// Takes a rig `amount` of the way into an action, and sets its `miss`. Feet stay where they stand.
void perform(Rig& rig, const Action& action, double amount);

/// What a standing animal's face is doing.
struct Idling {
    bool blinks = false;
    int glance = 0; ///< 1 to its left, -1 to its right.
};

/// Each seed keeps its own time. A tick is a sixtieth of a second.
[[nodiscard]] Idling idlingAt(Seed seed, std::int64_t tick);

} // namespace fauna
