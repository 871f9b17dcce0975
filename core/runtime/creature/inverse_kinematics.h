#pragma once

#include "creature/rig.h"

#include <functional>

// Inverse kinematics in the body's own upright plane. Positions are in model space.
namespace fauna {

/// One freedom of one bone.
struct Joint {
    enum class Kind { Tilt, Rise, Advance };
    BoneIndex bone = groundBone;
    Kind kind = Kind::Tilt;
    Interval<double> limits; ///< From where it stands, in degrees or pixels.
    double ease = 1;         ///< How far it goes for the same effort, in the same unit.
};

void move(Rig& rig, const Joint& joint, double amount);

/// Moves the joints, each as its ease allows, until `error` (forward and up) is nothing or can shrink no
/// more. It is damped least squares with limits.
void solve(Rig& rig, const std::vector<Joint>& joints, const std::function<Vec2()>& error);

/// Where a limb's joints stand.
using LimbShape = std::vector<Vec3>;
[[nodiscard]] LimbShape shapeOf(const Rig& rig, const RigPart& limb);
[[nodiscard]] double lengthOf(const LimbShape& shape);

/// Runs a limb from its root to `tip`. It keeps the bends that it was `drawn` with, and folds to take up
/// slack.
void placeLimb(const Rig& rig, RigPart& limb, const LimbShape& drawn, Vec3 tip);

/// A neck with no bone of its own is a tube from the body to the head. This spreads the head's `offset` along
/// it.
void bendNecks(Rig& rig, BoneIndex head, Vec3 offset);

} // namespace fauna
