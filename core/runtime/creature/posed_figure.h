#pragma once

#include "creature/actions.h"
#include "creature/facing.h"
#include "creature/rig.h"

#include <span>

namespace fauna {

/// A moment in a gait. With no gait, the animal stands.
struct Motion {
    const Gait* gait = nullptr;
    double cycle = 0;  ///< From 0 to 1.
    double stride = 0; ///< As Pace::stride.
    double turn = 0;   ///< From -1, hard to its right, to 1. Fliers bank, and swimmers bend.
    Idling idling = {};
    bool wades = false; ///< It stands in shallow water.
    double ripple = 0;  ///< How far the ripple round it has spread, from 0 to 1.
    // A clip gives these. They are for the painter; the rig has taken the rest of the key already.
    const ClipKey* key = nullptr;
    const Picture* picture = nullptr; ///< For a mask: a frame that was painted for the clip.
};

/// One side of one part, in view space.
struct Stroke {
    const RigPart* part = nullptr;
    const Part* style = nullptr; ///< The part's.
    Side side = Side::Left;
    bool isFar = false;     ///< The far one of a pair, to be drawn in shade.
    std::span<Vec3> points; ///< In its figure.
};

/// A rig posed and projected: x right, y down, z towards the viewer, in pixels from the ground point.
/// It faces east; whoever draws it mirrors it if the view says so. It points into its rig.
struct Figure {
    View view;
    std::vector<std::array<BoneFrame, 2>> bones; ///< By Side.
    std::vector<Stroke> strokes;
    bool hasEyesShut = false;
    /// Every stroke's points. Held by pointer, so that a figure can be moved but not copied.
    std::unique_ptr<std::vector<Vec3>> points;

    [[nodiscard]] const BoneFrame& frameOf(const Stroke& stroke, std::size_t point = 0) const {
        return bones[stroke.part->points[point].bone][static_cast<std::size_t>(stroke.side)];
    }
};

/// Whether a stroke hangs from a bone with a look of its own, as all the parts of a head do.
[[nodiscard]] inline bool isOnHead(const Rig& rig, const Stroke& stroke) {
    BoneIndex bone = stroke.part->points.front().bone;
    while (bone != groundBone && rig.bones[bone].plan->bone->look == Look::Parent)
        bone = rig.bones[bone].plan->parent;
    return bone != groundBone;
}

/// How much of a body is under the surface of water, in pixels. It is drawn lower by as much, so its ground
/// point lies on the surface.
[[nodiscard]] double depthInWater(const Rig& rig, const Motion& motion);

[[nodiscard]] Figure poseRig(const Rig& rig, const View& view, Motion motion);

/// The ground that one cycle covers, in pixels. Moving this far keeps planted feet still.
[[nodiscard]] inline double strideLength(const Rig& rig, double stride) {
    return stride * rig.legLength * rig.scale;
}

/// The steps that a leg takes in one cycle.
[[nodiscard]] inline int beatsOf(const RigPart& leg, const Gait& gait) {
    return gait.groupLegs ? leg.beats : 1;
}

} // namespace fauna
