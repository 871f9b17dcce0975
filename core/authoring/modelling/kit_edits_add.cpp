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
        return {.points = {pointAt({}, 3.5)}};
    }
}

/// Makes sure that there is a bone to hang things on.
void settle(Kit& kit, AttachPoint& attachPoint) {
    if (kit.bones.empty()) {
        attachPoint.at = attachPoint.at == Vec3{} ? Vec3{0, 0, defaultHeight} : attachPoint.at;
        kit.bones["body"] = {.at = tidied(attachPoint.at), .snap = true};
        kit.shadow = kit.shadow == Shadow{} ? Shadow{18, 7} : kit.shadow;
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
    part.bone = part.isFoot() ? "" : attachPoint.bone;
    for (Point& point : part.points) {
        const bool isCarried = !part.isFoot() || &point == &part.points.front();
        if (drawnDrop > 0)
            point.at.z *= attachPoint.at.z / drawnDrop;
        point.at = inBoneSpace(kit, isCarried ? attachPoint.bone : "", attachPoint.at + point.at);
        point.bone = part.isFoot() && isCarried ? attachPoint.bone : "";
    }
    return part;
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
    // A tube on a bone that hangs from another joins the two, as a neck does.
    if (shape == Shape::Tube && !bone.parent.empty()) {
        const Vec3 from = mix(Vec3{}, {bone.at.x, bone.at.y, 0}, 0.5);
        part.bone = bone.parent;
        part.points = {pointAt(tidied(from), 2.8), pointAt(tidied(mix(from, bone.at, 0.5)), 2),
                       pointAt({}, 1.8)};
        part.points.back().bone = attachPoint.bone;
    } else {
        part = placed(kit, std::move(part), attachPoint);
    }
    if (shape == Shape::Tube || shape == Shape::Ball)
        part.group = part.bone;
    const std::string_view tubeId = bone.parent.empty() ? "spine" : "neck";
    const std::string_view id = shape == Shape::Tube ? tubeId : nameOf(shape);
    return store(kit, attachPoint.option, std::string(id), std::move(part));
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
