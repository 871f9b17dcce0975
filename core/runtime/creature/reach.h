#pragma once

#include "creature/rig.h"

// What a body does without being drawn doing it.
namespace fauna {

/// Any walker with a mouth has these poses. A kit's own graze serves for both.
inline constexpr std::string_view grazePose = "graze", drinkPose = "drink";

/// The kit's own poses, then those that its mouth gives it. Drinking weighs 0: it needs water.
[[nodiscard]] IdMap<Pose> posesOf(const KitPlan& kit);

/// Brings the mouth `amount` of the way to `depth` below the ground, by lowering its bone and bending
/// the neck or, if it is on a bone that stands on the ground, by tipping that forward.
void reachDown(Rig& rig, double depth, double amount);

/// Lowers a body until its underside touches the ground.
void lieOnGround(Rig& rig);

/// Elastic similarity: at `massRatio` times the drawn mass, legs are massRatio^0.125 times as thick
/// for their length. Heavier legs also stand straighter.
void bearMass(Rig& rig, double massRatio);

} // namespace fauna
