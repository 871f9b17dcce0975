#include "modelling/kit_edits.h"

#include "modelling/kit_bones.h"

// Edits that add to a kit.
namespace fauna {
namespace {

constexpr double defaultHeight = 12;

Point pointAt(Vec3 at, double radius = 0.5) {
    return {.at = at, .radius = {{radius, radius, radius}}};
}

/// A new part of each shape, round the origin.
Part sampleOf(Shape shape) {
    switch (shape) {
    case Shape::Tube:
        return {.shape = shape,
                .colour = "coat",
                .shading = Shading::Round,
                .points = {pointAt({-5, 0, 0}, 3.5), pointAt({}, 3.2), pointAt({5, 0, 0}, 3.8)}};
    case Shape::Leg:
        return {.shape = shape,
                .line = LineWeight::Half,
                .step = {.fold = 2},
                .points = {pointAt({0, 2, 0}, 2), pointAt({0, 2, -6}, 0.7), pointAt({0, 2, -defaultHeight})}};
    case Shape::Polygon:
        return {.shape = shape,
                .colour = "accent",
                .points = {pointAt({3, 0, 0}), pointAt({-1, 0, 8}), pointAt({-4, 0, 0})}};
    case Shape::Patch:
        return {.shape = shape, .colour = "marking", .points = {pointAt({}, 4.5)}};
    case Shape::Dots:
        return {.shape = shape,
                .colour = "marking",
                .mirror = true,
                .contour = 5,
                .points = {pointAt({0, 2, 0})}};
    case Shape::Eye:
        return {.shape = shape, .colour = "eye", .stamp = {"x", "x"}, .points = {pointAt({1, 2, 0.7})}};
    default:
        return {.shading = Shading::Round, .points = {pointAt({}, 3.5)}};
    }
}

/// Makes sure that there is a bone to hang things on.
void settle(Kit& kit, AttachPoint& attachPoint) {
    if (kit.bones.empty()) {
        attachPoint.at = attachPoint.at == Vec3{} ? Vec3{0, 0, defaultHeight} : attachPoint.at;
        kit.bones["body"] = {.at = tidied(attachPoint.at), .snap = true};
    }
    if (kit.bones.find(attachPoint.bone) == nullptr)
        attachPoint.bone = kit.bones.begin()->first;
}

IdMap<Part>& partsAt(Kit& kit, const Path& option) {
    return option.size() >= 4 ? kit.slots[option[1]].options[option[3]].parts : kit.parts;
}

Path store(Kit& kit, const Path& option, const std::string& id, Part part) {
    const std::string key = freeKey(partsAt(kit, option), id);
    partsAt(kit, option).emplace(key, std::move(part));
    return option / "parts" / key;
}

/// A leg is stretched to reach the ground and belongs to it, so its foot stays put when the body is dragged.
Part placed(const Kit& kit, Part part, const AttachPoint& attachPoint) {
    const double drawnDrop = part.isFoot() ? -part.points.back().at.z : 0;
    // A thick foot ends with its underside on the ground, and not its middle.
    const double drop = attachPoint.at.z - std::max(part.points.back().radius.along.z - 0.5, 0.0);
    part.bone = part.isFoot() ? "" : attachPoint.bone;
    for (Point& point : part.points) {
        const bool isCarried = !part.isFoot() || &point == &part.points.front();
        if (drawnDrop > 0)
            point.at.z *= drop / drawnDrop;
        point.at = inBoneSpace(kit, isCarried ? attachPoint.bone : "", attachPoint.at + point.at);
        point.bone = part.isFoot() && isCarried ? attachPoint.bone : "";
    }
    return part;
}

/// Whether the kit's own parts have a point near `at`, in model space, among those that `counts(part,
/// point)`.
template <class Counts> bool hasPointNear(const Kit& kit, Vec3 at, Counts&& counts) {
    return std::ranges::any_of(kit.parts, [&](const auto& entry) {
        const Part& part = entry.second;
        return std::ranges::any_of(part.points, [&](const Point& point) {
            const Vec3 gap = drawnFrame(kit, boneOf(part, point)).place(point.at) - at;
            return counts(part, point) && length(gap) < largest(point.radius.along) + 1;
        });
    });
}

/// A place for a new part at which it can be seen and picked: a ball leaves the inside of the body forwards
/// and up, and legs go in front of or behind those that are there.
Vec3 visiblePlaceFor(const Kit& kit, const Part& added, Vec3 wanted) {
    constexpr int attempts = 12;
    const Point& first = added.points.front();
    const auto wouldHideIt = [&](const Part& part, const Point& point) {
        if (added.isFoot())
            return part.isFoot() && &point == &part.points.front();
        return added.shape == Shape::Ball && isBallOrTube(part.shape) &&
               largest(point.radius.along) > 0.85 * largest(first.radius.along);
    };
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const int steps = attempt % 2 == 1 ? (attempt + 1) / 2 : -attempt / 2;
        const Vec3 at = wanted + (added.isFoot() ? Vec3{5, 0, 0} * steps : Vec3{2, 0, 1} * attempt);
        if (!hasPointNear(kit, at + first.at, wouldHideIt))
            return at;
    }
    return wanted;
}

/// The rearmost point of the tubes that lie wholly on a bone, in its space; null if it has none.
const Point* rumpOn(const Kit& kit, const std::string& bone) {
    const Point* rump = nullptr;
    for (const auto& entry : kit.parts) {
        const Part& part = entry.second;
        const auto isOnBone = [&](const Point& point) { return boneOf(part, point) == bone; };
        if (part.shape != Shape::Tube || !part.tipOf.empty() || !std::ranges::all_of(part.points, isOnBone))
            continue;
        for (const Point& point : part.points)
            if (rump == nullptr || point.at.x < rump->at.x)
                rump = &point;
    }
    return rump;
}

} // namespace

Path addBone(Kit& kit, AttachPoint attachPoint) {
    const bool isFirst = kit.bones.empty();
    settle(kit, attachPoint);
    if (isFirst)
        return {"bones", attachPoint.bone};
    // A second bone is most often a head.
    const bool isHead = kit.bones.size() == 1;
    const std::string id = freeKey(kit.bones, isHead ? "head" : "bone");
    const Vec3 at = inBoneSpace(kit, attachPoint.bone, attachPoint.at);
    kit.bones[id] = {.parent = attachPoint.bone,
                     .at = at == Vec3{} ? Vec3{7, 0, 7} : at,
                     .look = isHead ? Look::Face : Look::Parent};
    return {"bones", id};
}

Path addPart(Kit& kit, Shape shape, AttachPoint attachPoint) {
    settle(kit, attachPoint);
    Part part = sampleOf(shape);
    const Bone& bone = *kit.bones.find(attachPoint.bone);
    const Point* rump = rumpOn(kit, attachPoint.bone);
    std::string_view id = shape == Shape::Tube ? "spine" : nameOf(shape);
    // A tube on a bone that hangs from another joins the two, as a neck does. A second on the trunk is a
    // tail.
    if (shape == Shape::Tube && !bone.parent.empty()) {
        id = "neck";
        part.colour = Part{}.colour;
        const Vec3 from = mix(Vec3{}, {bone.at.x, bone.at.y, 0}, 0.5);
        part.bone = bone.parent;
        part.points = {pointAt(tidied(from), 2.8), pointAt(tidied(mix(from, bone.at, 0.5)), 2),
                       pointAt({}, 1.8)};
        part.points.back().bone = attachPoint.bone;
    } else if (shape == Shape::Tube && rump != nullptr) {
        id = "tail";
        part.colour = Part{}.colour;
        const Vec3 root = rump->at + Vec3{-0.6, 0, 0.3} * largest(rump->radius.along);
        part.bone = attachPoint.bone;
        part.points = {pointAt(tidied(root), 1.8), pointAt(tidied(root + Vec3{-4, 0, 0}), 1.3),
                       pointAt(tidied(root + Vec3{-8, 0, -2}), 0.7)};
    } else {
        attachPoint.at = visiblePlaceFor(kit, part, attachPoint.at);
        part = placed(kit, std::move(part), attachPoint);
    }
    if (shape == Shape::Tube || shape == Shape::Ball)
        part.group = part.bone;
    return store(kit, attachPoint.option, std::string(id), std::move(part));
}

Path addNeckAndHead(Kit& kit, AttachPoint attachPoint) {
    constexpr Vec3 fromChest{5, 0, 7};
    settle(kit, attachPoint);
    Vec3 chest;
    for (const auto& entry : kit.parts)
        for (const Point& point : entry.second.points)
            if (isBallOrTube(entry.second.shape) && boneOf(entry.second, point) == attachPoint.bone &&
                point.at.x > chest.x)
                chest = {point.at.x, 0, point.at.z};
    const std::string head = freeKey(kit.bones, "head");
    kit.bones[head] = {.parent = attachPoint.bone, .at = tidied(chest + fromChest), .look = Look::Face};

    const AttachPoint onHead{head, drawnFrame(kit, head).origin, attachPoint.option};
    addPart(kit, Shape::Tube, onHead);
    Path skull = store(kit, attachPoint.option, "skull",
                       {.bone = head,
                        .group = head,
                        .shading = Shading::Round,
                        .points = {pointAt({}, 3.2), pointAt({3, 0, -1}, 1.9)}});
    addPart(kit, Shape::Eye, onHead);
    return skull;
}

Path attachParts(Kit& kit, const Kit& shelved, AttachPoint attachPoint) {
    settle(kit, attachPoint);
    Path first;
    std::map<std::string, std::string> newIds;
    for (auto [id, part] : shelved.parts) {
        if (newIds.contains(part.tipOf))
            part.tipOf = newIds[part.tipOf];
        const Path added =
            store(kit, attachPoint.option, id, part.tipOf.empty() ? placed(kit, part, attachPoint) : part);
        newIds[id] = added.back();
        first = first.empty() ? added : first;
        giveMouthAHead(kit, added);
    }
    return first;
}

} // namespace fauna
