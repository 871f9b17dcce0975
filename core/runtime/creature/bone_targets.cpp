#include "creature/bone_targets.h"

#include "creature/body_map.h"
#include "creature/clip_binding.h"
#include "creature/inverse_kinematics.h"

namespace fauna {
namespace {

void turnBone(Rig& rig, BoneIndex turned, const BoneMorph& change) {
    const auto hasOwnLook = [&](BoneIndex bone) { return rig.bones[bone].plan->bone->look != Look::Parent; };
    // Ears and horns are seen through a camera of their own, and so do not turn with a head by themselves.
    for (BoneIndex bone = turned; bone < countOf(rig.bones); ++bone)
        if (bone == turned || (hasOwnLook(turned) && hasOwnLook(bone) && rig.hangsFrom(bone, turned))) {
            Vec3& angles = rig.bones[bone].placement.angles;
            angles = angles + Vec3{change.roll, change.tilt, change.turn};
        }
    rig.bones[turned].placement.scale += change.scale;
    rig.updateRestFrames();
}

void slideBone(Rig& rig, BoneIndex bone, const BoneMorph& change) {
    const Vec3 offset = rig.bones[rig.bones[bone].plan->parent].rest[0].axes * change.at;
    rig.shift(bone, offset);
    bendNecks(rig, bone, offset);
}

/// Makes one kind of change to each bone that the key names, while the feet stay where they are.
void changeBones(Rig& rig, const ClipKey& key, void (*change)(Rig&, BoneIndex, const BoneMorph&)) {
    if (key.bones.empty())
        return;
    std::vector<LimbShape> before;
    before.reserve(rig.parts.size());
    for (const RigPart& part : rig.parts)
        before.push_back(shapeOf(rig, part));
    for (BoneIndex bone = 1; bone < countOf(rig.bones); ++bone)
        if (const BoneMorph* morph = key.bones.find(rig.bones[bone].plan->id))
            change(rig, bone, *morph);
    for (std::size_t i = 0; i < before.size(); ++i)
        if (rig.parts[i].style().isFoot() && shapeOf(rig, rig.parts[i]) != before[i])
            placeLimb(rig, rig.parts[i], before[i], before[i].back());
}

/// A neck with bones swings to get the mouth there. What is left is made up by stretching it, within limits.
void reachWithHead(Rig& rig, const BodyMap& map, const RigPoint& mouth, Vec3 offset) {
    constexpr double maxStretchShare = 0.8;
    const Vec3 wanted = rig.restOf(mouth) + offset;
    std::vector<Joint> neck;
    for (BoneIndex bone = rig.bones[map.head].plan->parent; bone != map.trunk;
         bone = rig.bones[bone].plan->parent)
        neck.push_back({bone, Joint::Kind::Tilt, {-110, 60}, 12});
    solve(rig, neck, [&] { return Vec2{wanted.x - rig.restOf(mouth).x, wanted.z - rig.restOf(mouth).z}; });
    const double maxStretch =
        maxStretchShare * length(rig.bones[map.head].rest[0].origin - rig.bones[map.trunk].rest[0].origin);
    const Vec3 gap = wanted - rig.restOf(mouth);
    const Vec3 stretch = normalised(gap) * std::min(length(gap), maxStretch);
    rig.shift(map.head, stretch);
    bendNecks(rig, map.head, stretch);
}

/// The same chain with its end as near to `tip` as its links allow, each keeping its length. It is pulled
/// from the tip and then from the root, in turn (FABRIK).
LimbShape pulledTo(const LimbShape& drawn, Vec3 tip) {
    constexpr int rounds = 12;
    LimbShape chain = drawn;
    const auto follow = [&](int joint, int leader) {
        chain[joint] =
            chain[leader] + normalised(chain[joint] - chain[leader]) * length(drawn[joint] - drawn[leader]);
    };
    for (int round = 0; round < rounds; ++round) {
        chain.back() = tip;
        for (int joint = countOf(chain) - 2; joint > 0; --joint)
            follow(joint, joint + 1);
        for (int joint = 1; joint < countOf(chain); ++joint)
            follow(joint, joint - 1);
    }
    return chain;
}

/// The parts that sit on the end of a limb, such as a claw, and those that sit on them in turn. Parts that
/// name a tip are left out, since they follow it when the figure is posed.
std::vector<RigPart*> partsHeldBy(Rig& rig, const RigPart& limb) {
    constexpr double grip = 1.5;
    const Vec3 root = rig.restOf(limb.points.front()), hand = rig.restOf(limb.points.back());
    std::vector<const RigPoint*> holds{&limb.points.back()};
    std::vector<RigPart*> held;
    for (std::size_t next = 0; next < holds.size(); ++next)
        for (RigPart& part : rig.parts) {
            const Vec3 start = rig.restOf(part.points.front());
            const bool isFree = &part != &limb && part.limb < 0 && !part.style().isFoot() &&
                                std::find(held.begin(), held.end(), &part) == held.end();
            const bool touches =
                length(start - rig.restOf(*holds[next])) < largest(holds[next]->radius) + grip;
            if (!isFree || !touches || length(start - hand) >= length(start - root) ||
                (limb.style().isMirrored() && !part.style().isMirrored()))
                continue;
            held.push_back(&part);
            for (const RigPoint& point : part.points)
                holds.push_back(&point);
        }
    return held;
}

/// Turns a vector by the least rotation that takes one unit vector to another.
Vec3 swungWith(Vec3 vector, Vec3 from, Vec3 to) {
    const Vec3 axis = cross(from, to);
    const double cosine = dot(from, to);
    return vector * cosine + cross(axis, vector) + axis * (dot(axis, vector) / std::max(1 + cosine, 1e-9));
}

/// A leg folds at the knee as it does in a gait, and stretches a little. Any other limb keeps its length.
void reachWithLimb(Rig& rig, RigPart& limb, Vec3 offset) {
    constexpr double maxLegStretch = 1.15;
    const LimbShape drawn = shapeOf(rig, limb);
    const std::vector<RigPart*> held = partsHeldBy(rig, limb);
    const bool isLeg = limb.style().isFoot();
    LimbShape bent = drawn;
    if (isLeg) {
        const Vec3 span = drawn.back() + offset - drawn.front();
        bent.back() =
            drawn.front() + normalised(span) * std::min(length(span), maxLegStretch * lengthOf(drawn));
    } else {
        bent = pulledTo(drawn, drawn.back() + offset);
    }

    // What it holds turns with its last link, but a paw stays level.
    const std::size_t last = drawn.size() - 1;
    const Vec3 aimBefore = normalised(drawn[last] - drawn[last - 1]);
    const Vec3 aimAfter = isLeg ? aimBefore : normalised(bent[last] - bent[last - 1]);
    const BoneIndex tipBone = limb.points.back().bone;
    const bool carriesBone = !rig.hangsFrom(limb.points.front().bone, tipBone) && tipBone != groundBone;
    for (RigPart* part : held)
        for (RigPoint& point : part->points) {
            const Vec3 at = rig.restOf(point);
            if (!carriesBone || !rig.hangsFrom(point.bone, tipBone))
                rig.shift(point, bent.back() + swungWith(at - drawn.back(), aimBefore, aimAfter) - at);
        }
    if (carriesBone)
        rig.shift(tipBone, bent.back() - drawn.back());
    if (isLeg)
        placeLimb(rig, limb, drawn, bent.back());
    for (std::size_t i = 1; !isLeg && i <= last; ++i)
        rig.shift(limb.points[i], bent[i] - rig.restOf(limb.points[i]));
}

void reachWithPart(Rig& rig, RigPart& part, Vec3 offset) {
    const BodyMap map = part.style().can(Capability::Mouth) ? mapBody(rig) : BodyMap{};
    if (map.head != map.trunk && rig.hangsFrom(tipOf(rig, part).bone, map.head))
        reachWithHead(rig, map, tipOf(rig, part), offset);
    else if (isLimb(part.style()))
        reachWithLimb(rig, part, offset);
    else
        for (RigPoint& point : part.points)
            rig.shift(point, offset);
}

} // namespace

const RigPoint& tipOf(const Rig& rig, const RigPart& part) {
    return isLimb(part.style()) ? part.points.back() : part.points[foremostPointOf(rig, part)];
}

void applyKey(Rig& rig, const ClipKey& key) {
    // The targets move some parts away from their bones, so bones turn before them, about the true joint.
    // Bones slide afterwards, so that no target takes back a part of the move.
    const std::size_t ownParts = rig.parts.size();
    changeBones(rig, key, turnBone);
    applyTargets(rig, key);
    changeBones(rig, key, slideBone);
    for (std::size_t i = 0; i < ownParts; ++i) {
        const Vec3* offset = key.reach.find(rig.parts[i].plan->path.back());
        if (offset != nullptr && *offset != Vec3{})
            reachWithPart(rig, rig.parts[i], *offset);
    }
}

} // namespace fauna
