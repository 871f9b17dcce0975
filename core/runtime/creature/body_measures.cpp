#include "creature/body_measures.h"

#include "base/sorting.h"

namespace fauna {
namespace {

constexpr double leglessLength = 10;

double lengthOf(const Rig& rig, const RigPart& leg) {
    return length(rig.restOf(leg.points.back()) - rig.restOf(leg.points.front()));
}

void groupLegs(Rig& rig) {
    constexpr double twoStepsFrom = 1.6, threeStepsFrom = 2.6;
    double longest = 0;
    for (const RigPart& part : rig.parts)
        longest = std::max(longest, part.style().isFoot() ? lengthOf(rig, part) : 0);
    for (RigPart& part : rig.parts)
        if (const double own = lengthOf(rig, part); part.style().isFoot()) {
            if (longest > threeStepsFrom * own)
                part.beats = 3;
            else
                part.beats = longest > twoStepsFrom * own ? 2 : 1;
        }
}

} // namespace

void numberFeet(Rig& rig) {
    struct Foot {
        bool isRight;
        double forward;
        int* number;
    };
    std::vector<Foot> feet;
    double totalLength = 0;
    for (RigPart& part : rig.parts) {
        if (!part.style().isFoot())
            continue;
        for (std::size_t side = 0; side < (part.style().isMirrored() ? 2U : 1U); ++side) {
            const Vec3 foot = rig.restOf(part.points.back(), static_cast<Side>(side));
            const bool isRight = foot.y < 0 || (foot.y == 0 && side == 1);
            feet.push_back({isRight, foot.x, &part.foot[side]});
            rig.leftFeet += isRight ? 0 : 1;
            totalLength += lengthOf(rig, part);
        }
    }
    sortStably(feet, [](const Foot& a, const Foot& b) {
        return std::tie(a.isRight, a.forward) < std::tie(b.isRight, b.forward);
    });
    for (const Foot& foot : feet)
        *foot.number = rig.feet++;
    rig.legLength = feet.empty() ? leglessLength : totalLength / rig.feet;
    groupLegs(rig);
}

double clearanceOf(const Rig& rig) {
    std::optional<double> lowest;
    for (const RigPart& part : rig.parts) {
        const Part& style = part.style();
        if (!isSolid(style.shape) || style.shape == Shape::Leg || style.isFoot())
            continue;
        for (const RigPoint& point : part.points)
            lowest = std::min(lowest.value_or(1e9),
                              point.bone == groundBone ? 0 : rig.restOf(point).z - point.radius.z);
    }
    return lowest.value_or(0);
}

BodySize sizeOf(const Rig& rig) {
    BodySize size;
    if (rig.isMask()) {
        const Picture& rows = rig.kit->source->mask.side.front();
        for (const std::string& row : rows)
            size = {std::max(size.halfLength, countOf(row) / 2.0), size.height + 1};
        return size;
    }
    for (const RigPart& part : rig.parts)
        for (const RigPoint& point : part.points) {
            const Vec3 at = rig.restOf(point);
            size = {std::max(size.halfLength, (std::abs(at.x) + point.radius.x) * rig.scale),
                    std::max(size.height, (at.z + point.radius.z) * rig.scale)};
        }
    return size;
}

void lieOnGround(Rig& rig) {
    const double clearance = clearanceOf(rig);
    for (BoneIndex bone = 1; bone < countOf(rig.bones) && clearance > 1; ++bone)
        if (rig.bones[bone].plan->parent == groundBone)
            rig.shift(bone, {0, 0, -clearance});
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
            rig.shift(joint, (along * dot(fromHip, along) - fromHip) * straightening);
        }
    }
}

} // namespace fauna
