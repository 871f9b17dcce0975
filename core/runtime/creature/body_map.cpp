#include "creature/body_map.h"

namespace fauna {
namespace {

bool looksLikeHead(const RigBone& bone) {
    return bone.plan->bone->look == Look::Face || bone.plan->id == "head";
}

/// The bone that carries the mouth or, failing that, any head, or else the first bone.
BoneIndex frontBoneOf(const Rig& rig, int mouth) {
    if (mouth >= 0) {
        const RigPart& part = rig.parts[mouth];
        if (const BoneIndex bone = part.points[foremostPointOf(rig, part)].bone; bone != groundBone)
            return bone;
    }
    const auto head = std::find_if(rig.bones.begin(), rig.bones.end(), looksLikeHead);
    return head != rig.bones.end() ? static_cast<BoneIndex>(head - rig.bones.begin())
                                   : std::min(countOf(rig.bones) - 1, 1);
}

bool isOfTrunk(const Rig& rig, const BodyMap& map, const RigPart& part, const RigPoint& point) {
    const bool isOnHead = map.head != map.trunk && rig.hangsFrom(point.bone, map.head);
    return isBallOrTube(part.style().shape) && !part.style().isMirrored() && !isOnHead &&
           !isTail(rig.bones[point.bone]);
}

/// Only the thick of the trunk counts, so that a long neck does not.
bool standsUpright(const Rig& rig, const BodyMap& map) {
    Vec2 low{1e9, 1e9}, high{-1e9, -1e9};
    for (const RigPart& part : rig.parts)
        for (const RigPoint& point : part.points)
            if (isOfTrunk(rig, map, part, point) && point.radius.z > 0.7 * map.girth) {
                const Vec3 at = rig.restOf(point);
                low = {std::min(low.x, at.x - point.radius.x), std::min(low.y, at.z - point.radius.z)};
                high = {std::max(high.x, at.x + point.radius.x), std::max(high.y, at.z + point.radius.z)};
            }
    return high.y - low.y >= 0.85 * (high.x - low.x);
}

void measure(const Rig& rig, BodyMap& map) {
    double thickest = 0, nose = 0, tail = 0;
    map.centre = rig.bones[map.trunk].rest[0].origin;
    for (const RigPart& part : rig.parts) {
        if (!isBallOrTube(part.style().shape))
            continue;
        for (const RigPoint& point : part.points) {
            const Vec3 at = rig.restOf(point);
            nose = std::max(nose, at.x + point.radius.x);
            tail = std::min(tail, at.x - point.radius.x);
            const double radius = point.radius.z * rig.bones[point.bone].rest[0].scale;
            if (isOfTrunk(rig, map, part, point) && radius > thickest) {
                thickest = radius;
                map.centre.z = at.z;
            }
        }
    }
    map.girth = std::max(thickest, 0.5);
    map.size = std::max({rig.feet > 0 ? rig.legLength : 0, (nose - tail) / 3, 3.0});
}

} // namespace

BodyMap mapBody(const Rig& rig) {
    constexpr double minPitchFromAbove = 55;
    BodyMap map;
    map.isSeenFromAbove = rig.kit->source->camera.pitch.x >= minPitchFromAbove;
    const auto mouth = std::find_if(rig.parts.begin(), rig.parts.end(),
                                    [](const RigPart& part) { return part.style().can(Capability::Mouth); });
    if (mouth != rig.parts.end())
        map.mouth = static_cast<int>(mouth - rig.parts.begin());
    map.head = map.trunk = frontBoneOf(rig, map.mouth);
    while (rig.bones[map.trunk].plan->parent != groundBone) {
        if (looksLikeHead(rig.bones[map.trunk]))
            map.head = map.trunk;
        map.trunk = rig.bones[map.trunk].plan->parent;
    }
    measure(rig, map);
    for (const RigPart& part : rig.parts)
        if (part.style().isFoot() &&
            std::abs(rig.restOf(part.points.back()).y) > rig.restOf(part.points.front()).z)
            map.sprawls = true;
    map.isUpright = standsUpright(rig, map);
    return map;
}

bool isTail(const RigBone& bone) {
    return bone.plan->id.starts_with("tail");
}

bool isEar(const RigBone& bone) {
    return bone.plan->id.starts_with("ear") || bone.plan->id.starts_with("feeler");
}

int foremostPointOf(const Rig& rig, const RigPart& part) {
    const auto isBehind = [&](const RigPoint& a, const RigPoint& b) {
        return rig.restOf(a).x < rig.restOf(b).x;
    };
    return static_cast<int>(std::max_element(part.points.begin(), part.points.end(), isBehind) -
                            part.points.begin());
}

} // namespace fauna
