#include "creature/reach.h"

namespace fauna {
namespace {

bool hangsFrom(const Rig& rig, BoneIndex bone, BoneIndex ancestor) {
    while (bone != ancestor && bone != groundBone)
        bone = rig.bones[bone].plan->parent;
    return bone == ancestor;
}

/// The foremost point of the first mouth.
const RigPoint* mouthOf(const Rig& rig) {
    for (const RigPart& part : rig.parts)
        if (part.style().can(Capability::Mouth))
            return &*std::max_element(
                part.points.begin(), part.points.end(),
                [&](const RigPoint& a, const RigPoint& b) { return rig.restOf(a).x < rig.restOf(b).x; });
    return nullptr;
}

/// Moves a point by an offset in model space.
void shift(const Rig& rig, RigPoint& point, Vec3 offset) {
    point.at = point.at + inverted(rig.bones[point.bone].rest[0].axes) * offset;
}

void shift(Rig& rig, BoneIndex bone, Vec3 offset) {
    Placement& placement = rig.bones[bone].placement;
    placement.at = placement.at + inverted(rig.bones[rig.bones[bone].plan->parent].rest[0].axes) * offset;
    rig.updateRestFrames();
}

/// A neck is a tube from the body to the head. Its joints follow the head in proportion.
void bendNecks(Rig& rig, BoneIndex head, Vec3 offset) {
    for (RigPart& part : rig.parts) {
        const bool endsOnHead = hangsFrom(rig, part.points.back().bone, head);
        if (part.style().shape != Shape::Tube || endsOnHead == hangsFrom(rig, part.points.front().bone, head))
            continue;
        for (int i = 1; i + 1 < countOf(part.points); ++i) {
            const double share = static_cast<double>(i) / (countOf(part.points) - 1);
            if (!hangsFrom(rig, part.points[i].bone, head))
                shift(rig, part.points[i], offset * (endsOnHead ? share : 1 - share));
        }
    }
}

/// Tips a bone forward until the mouth is down to `height`, or as low as it will go.
void swingDown(Rig& rig, BoneIndex neck, const RigPoint& mouth, double height) {
    constexpr double degreesEach = 3;
    constexpr int mostSteps = 40;
    double last = 1e9;
    for (int step = 0; step < mostSteps; ++step) {
        const double now = rig.restOf(mouth).z;
        if (now <= height || (now > last && step > mostSteps / 2))
            return;
        last = now;
        rig.bones[neck].placement.angles.y -= degreesEach;
        rig.updateRestFrames();
    }
}

} // namespace

IdMap<Pose> posesOf(const KitPlan& kit) {
    IdMap<Pose> poses = kit.source->poses;
    const bool hasMouth = std::any_of(kit.parts.begin(), kit.parts.end(),
                                      [](const PartPlan& part) { return part.part->can(Capability::Mouth); });
    if (hasMouth && kit.source->moves == Movement::Walk) {
        if (poses.find(grazePose) == nullptr)
            poses[grazePose].weight = 2;
        poses[drinkPose].weight = 0;
    }
    return poses;
}

void reachDown(Rig& rig, double depth, double amount) {
    constexpr double nod = -40, tip = -22, forwardPerDrop = 0.25;
    const RigPoint* mouth = mouthOf(rig);
    if (mouth == nullptr || mouth->bone == groundBone)
        return;
    const BoneIndex head = mouth->bone;
    const bool hasNeck = rig.bones[head].plan->parent != groundBone;
    const Vec3 start = rig.restOf(*mouth);
    const double drop = std::max(start.z - mouth->radius.z + depth, 0.0) * amount;
    // Feet are held where they stand, even those on the bone that moves.
    std::vector<std::pair<RigPoint*, Vec3>> feet;
    for (RigPart& part : rig.parts)
        if (part.style().isFoot())
            feet.emplace_back(&part.points.back(), rig.restOf(part.points.back()));

    rig.bones[head].placement.angles.y += (hasNeck ? nod : tip) * amount;
    rig.updateRestFrames();
    // A neck with a bone of its own swings; one without is stretched.
    if (const BoneIndex neck = rig.bones[head].plan->parent;
        hasNeck && rig.bones[neck].plan->parent != groundBone)
        return swingDown(rig, neck, *mouth, start.z - drop);
    const Vec3 offset{hasNeck ? drop * forwardPerDrop : 0, 0, start.z - drop - rig.restOf(*mouth).z};
    shift(rig, head, offset);
    bendNecks(rig, head, offset);
    for (const auto& [foot, place] : feet)
        shift(rig, *foot, place - rig.restOf(*foot));
}

void lieOnGround(Rig& rig) {
    double lowest = 1e9;
    for (const RigPart& part : rig.parts)
        for (const RigPoint& point : part.points)
            if (isSolid(part.style().shape))
                lowest =
                    std::min(lowest, point.bone == groundBone ? 0 : rig.restOf(point).z - point.radius.z);
    for (BoneIndex bone = 1; bone < countOf(rig.bones) && lowest > 1 && lowest < 1e9; ++bone)
        if (rig.bones[bone].plan->parent == groundBone)
            shift(rig, bone, {0, 0, -lowest});
}

void bearMass(Rig& rig, double massRatio) {
    const double thickness = power(massRatio, 0.125);
    const double straightening = std::max(1 - power(massRatio, -0.25), -0.5);
    for (RigPart& leg : rig.parts) {
        if (!leg.style().isFoot())
            continue;
        const Vec3 hip = rig.restOf(leg.points.front()),
                   along = normalised(rig.restOf(leg.points.back()) - hip);
        for (RigPoint& joint : leg.points) {
            const Vec3 fromHip = rig.restOf(joint) - hip;
            joint.radius = joint.radius * std::min(thickness, 32 / largest(joint.radius));
            shift(rig, joint, (along * dot(fromHip, along) - fromHip) * straightening);
        }
    }
}

} // namespace fauna
