#include "modelling/kit_edits.h"

#include "modelling/kit_bones.h"

// Edits that change which bone carries what, and move nothing.
namespace fauna {
namespace {

/// A point's place in model space, and its size.
struct Blob {
    Vec3 centre;
    double radius = 0;

    [[nodiscard]] bool touches(const Blob& other) const {
        constexpr double slack = 1;
        return length(centre - other.centre) <= radius + other.radius + slack;
    }
};

Blob blobOf(const Kit& kit, const Part& part, const Point& point) {
    return {drawnFrame(kit, boneOf(part, point)).place(point.at), largest(point.radius.along)};
}

void hangPart(const Kit& kit, Part& part, const std::string& bone) {
    // A leg's own bone may be the ground, with only its hip on the body.
    const std::string old = part.points.empty() ? part.bone : boneOf(part, part.points.front());
    for (Point& point : part.points)
        if (boneOf(part, point) == old) {
            point.at = inBoneSpace(kit, bone, drawnFrame(kit, old).place(point.at));
            point.bone = part.bone == old ? "" : bone;
        }
    part.bone = part.bone == old ? bone : part.bone;
}

/// Moves what touches the skull from `trunk` to `head`. Of a tube that leads back to the trunk, only the end
/// goes.
void gatherHead(Kit& kit, const Blob& skull, const std::string& trunk, const std::string& head) {
    const Vec3 middle = drawnFrame(kit, trunk).origin;
    updateParts(kit, [&](Part& part) {
        if (part.bone != trunk || part.points.empty() || part.isFoot() || !part.tipOf.empty())
            return;
        const auto gap = [&](const Point& point, Vec3 from) {
            return length(blobOf(kit, part, point).centre - from);
        };
        const bool endsNearer =
            gap(part.points.back(), skull.centre) < gap(part.points.front(), skull.centre);
        Point& nearEnd = endsNearer ? part.points.back() : part.points.front();
        const Point& farEnd = endsNearer ? part.points.front() : part.points.back();
        const Blob touching = blobOf(kit, part, nearEnd);
        if (!nearEnd.bone.empty() || !skull.touches(touching))
            return;
        if (part.shape == Shape::Tube && !skull.touches({blobOf(kit, part, farEnd).centre, 0}) &&
            gap(farEnd, middle) < std::max(gap(nearEnd, middle), gap(farEnd, skull.centre))) {
            nearEnd.at = inBoneSpace(kit, head, touching.centre);
            nearEnd.bone = head;
        } else if (gap(nearEnd, skull.centre) <= gap(nearEnd, middle)) {
            hangPart(kit, part, head);
        }
    });
}

/// The largest ball that the mouth touches, other than the body itself; or else the mouth's foremost point.
Blob skullOf(const Kit& kit, const Part& mouth, Vec3 middle) {
    Blob skull = blobOf(kit, mouth,
                        *std::max_element(mouth.points.begin(), mouth.points.end(),
                                          [](const Point& a, const Point& b) { return a.at.x < b.at.x; }));
    for (const auto& entry : kit.parts)
        for (const Point& point : entry.second.points) {
            const Blob ball = blobOf(kit, entry.second, point);
            const auto isOnIt = [&](const Point& lip) { return ball.touches(blobOf(kit, mouth, lip)); };
            if (entry.second.shape == Shape::Ball && ball.radius > skull.radius &&
                !ball.touches({middle, 0}) && std::any_of(mouth.points.begin(), mouth.points.end(), isOnIt))
                skull = ball;
        }
    return skull;
}

} // namespace

void putOnTip(Kit& kit, const Path& path, const std::string& limb) {
    Part* part = findPart(kit, path);
    if (part == nullptr || part->points.empty() || part == findLimb(kit, limb))
        return;
    // Whatever sat on this part's own tip stays behind, since only a free limb has one.
    const std::string id = partPathOf(path).back();
    updateParts(kit, [&](Part& other) {
        if (other.tipOf == id)
            takeOffTip(kit, other);
    });
    if (part->tipOf.empty()) {
        const Vec3 first = blobOf(kit, *part, part->points.front()).centre;
        for (Point& point : part->points) {
            point.at = tidied(blobOf(kit, *part, point).centre - first);
            point.bone.clear();
        }
    }
    part->bone.clear();
    part->tipOf = limb;
}

void takeOffTip(const Kit& kit, Part& part) {
    const Part* limb = part.tipOf.empty() ? nullptr : findLimb(kit, part.tipOf);
    part.tipOf.clear();
    if (limb == nullptr)
        return;
    part.bone = boneOf(*limb, limb->points.back());
    if (limb->isMirrored() != part.isMirrored())
        part.mirror = limb->isMirrored();
    for (Point& point : part.points)
        point.at = tidied(point.at + limb->points.back().at);
}

void reparent(Kit& kit, const Path& path, const std::string& bone) {
    if (Part* part = findPart(kit, path)) {
        takeOffTip(kit, *part);
        const std::string old = part->bone;
        const Bone* taker = kit.bones.find(bone);
        hangPart(kit, *part, bone);
        if (taker != nullptr && taker->look == Look::Face && taker->parent == old &&
            part->shape == Shape::Ball && !part->points.empty())
            gatherHead(kit, blobOf(kit, *part, part->points.front()), old, bone);
    } else if (path.size() > 1 && path[0] == "bones" && kit.bones.find(path[1]) != nullptr &&
               !hangsFrom(kit, bone, path[1])) {
        const Vec3 at = inBoneSpace(kit, bone, drawnFrame(kit, path[1]).origin);
        kit.bones[path[1]].at = at;
        kit.bones[path[1]].parent = bone;
    }
}

void giveMouthAHead(Kit& kit, const Path& path) {
    const Part* mouth = findPart(kit, path);
    if (mouth == nullptr || !mouth->can(Capability::Mouth) || mouth->points.empty() ||
        kit.bones.size() != 1 || kit.usualMode() != Movement::Walk)
        return;
    const std::string trunk = kit.bones.begin()->first, head = freeKey(kit.bones, "head");
    const Vec3 middle = drawnFrame(kit, trunk).origin;
    const Blob skull = skullOf(kit, *mouth, middle);
    if (skull.touches({middle, 0}))
        return;
    kit.bones[head] = {.parent = trunk, .at = inBoneSpace(kit, trunk, skull.centre), .look = Look::Face};
    gatherHead(kit, skull, trunk, head);
}

} // namespace fauna
