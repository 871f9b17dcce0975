#include "creature/inverse_kinematics.h"

namespace fauna {

void move(Rig& rig, const Joint& joint, double amount) {
    if (joint.kind != Joint::Kind::Tilt)
        return rig.shift(joint.bone,
                         joint.kind == Joint::Kind::Rise ? Vec3{0, 0, amount} : Vec3{amount, 0, 0});
    rig.bones[joint.bone].placement.angles.y += amount;
    rig.updateRestFrames();
}

void solve(Rig& rig, const std::vector<Joint>& joints, const std::function<Vec2()>& error) {
    constexpr int maxRounds = 24;
    constexpr double closeEnough = 0.2, probe = 0.05, damping = 0.05, longestPull = 4;
    std::vector<double> moved(joints.size());
    std::vector<Vec2> effects(joints.size());
    for (int round = 0; round < maxRounds; ++round) {
        const Vec2 now = error();
        if (length(now) < closeEnough)
            return;
        const Vec2 wanted = now * std::min(longestPull / length(now), 1.0);
        double xx = damping, xy = 0, yy = damping;
        for (std::size_t i = 0; i < joints.size(); ++i) {
            move(rig, joints[i], probe * joints[i].ease);
            const Vec2 effect = (now - error()) * (1 / probe);
            move(rig, joints[i], -probe * joints[i].ease);
            const bool isSpent = dot(effect, wanted) > 0 ? moved[i] >= joints[i].limits.high
                                                         : moved[i] <= joints[i].limits.low;
            effects[i] = isSpent ? Vec2{} : effect;
            xx += effects[i].x * effects[i].x;
            xy += effects[i].x * effects[i].y;
            yy += effects[i].y * effects[i].y;
        }
        const Vec2 pull =
            Vec2{yy * wanted.x - xy * wanted.y, xx * wanted.y - xy * wanted.x} * (1 / (xx * yy - xy * xy));
        for (std::size_t i = 0; i < joints.size(); ++i) {
            const double effort = std::clamp(dot(effects[i], pull), -1.0, 1.0);
            const double next =
                std::clamp(moved[i] + effort * joints[i].ease, joints[i].limits.low, joints[i].limits.high);
            move(rig, joints[i], next - moved[i]);
            moved[i] = next;
        }
    }
}

LimbShape shapeOf(const Rig& rig, const RigPart& limb) {
    LimbShape shape;
    for (const RigPoint& joint : limb.points)
        shape.push_back(rig.restOf(joint));
    return shape;
}

double lengthOf(const LimbShape& shape) {
    double total = 0;
    for (std::size_t i = 1; i < shape.size(); ++i)
        total += length(shape[i] - shape[i - 1]);
    return total;
}

void placeLimb(const Rig& rig, RigPart& limb, const LimbShape& drawn, Vec3 tip) {
    // A true fold would throw the knee out too far for so few pixels.
    constexpr double foldShown = 0.55;
    const Vec3 root = rig.restOf(limb.points.front()), span = drawn.back() - drawn.front();
    const double kept = std::min(length(tip - root) / std::max(length(span), 1e-9), 1.0);
    const double knee =
        foldShown * length(span) / 2 * std::sqrt(1 - kept * kept) * (limb.style().step.fold < 0 ? -1 : 1);
    const double total = lengthOf(drawn) + 1e-9;
    double covered = 0;
    for (std::size_t i = 1; i < drawn.size(); ++i) {
        covered += length(drawn[i] - drawn[i - 1]);
        const double share = covered / total;
        const Vec3 bend = drawn[i] - (drawn.front() + span * share);
        Vec3 place =
            mix(root, tip, share) + multiplied(bend, {1, 1, kept}) + Vec3{knee * sinTurns(share / 2), 0, 0};
        place.z = std::max(place.z, std::min(tip.z, drawn[i].z));
        rig.shift(limb.points[i], place - rig.restOf(limb.points[i]));
    }
}

void bendNecks(Rig& rig, BoneIndex head, Vec3 offset) {
    for (RigPart& part : rig.parts) {
        const bool endsOnHead = rig.hangsFrom(part.points.back().bone, head);
        if (part.style().shape != Shape::Tube || endsOnHead == rig.hangsFrom(part.points.front().bone, head))
            continue;
        for (int i = 1; i + 1 < countOf(part.points); ++i) {
            const double share = static_cast<double>(i) / (countOf(part.points) - 1);
            if (!rig.hangsFrom(part.points[i].bone, head))
                rig.shift(part.points[i], offset * (endsOnHead ? share : 1 - share));
        }
    }
}

} // namespace fauna
