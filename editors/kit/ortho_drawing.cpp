#include "kit/ortho_drawing.h"

#include "creature/specimen.h"
#include "raster/shapes.h"

namespace fauna {
namespace {

QPointF flat(Vec3 point) {
    return {point.x, point.y};
}

/// A move on the sheet as a move in a bone's space, in steps of a tenth.
Vec3 unproject(const BoneFrame& frame, QPointF moved) {
    const Vec3 exact = inverted(frame.axes) * Vec3{moved.x(), moved.y(), 0};
    return Vec3{1.0 * roundToInt(exact.x * 10), 1.0 * roundToInt(exact.y * 10),
                1.0 * roundToInt(exact.z * 10)} *
           0.1;
}

} // namespace

OrthoDrawing::OrthoDrawing(const Showcase& showcase, const Specimen& specimen, const MorphTarget& recording,
                           OrthoSide side)
    : m_rig(buildRig(showcase.species, specimen, 1, {recording.morph, recording.value, true})),
      m_figure(poseRig(m_rig, viewOf(side), {})),
      m_sprite(paintSprite(m_rig, m_figure.view, {}, inksFor(m_rig, showcase.palette))) {}

const RigPart* OrthoDrawing::findRigPart(const Path& path) const {
    const auto found = std::find_if(m_rig.parts.begin(), m_rig.parts.end(),
                                    [&](const RigPart& part) { return part.plan->path == path; });
    return found != m_rig.parts.end() ? &*found : nullptr;
}

std::vector<Handle> OrthoDrawing::handles(const Path& selection) const {
    // A thin point's radius handle stands this far off, so that both can be picked.
    constexpr double standOff = 1;
    std::vector<Handle> all;
    if (const RigPart* part = findRigPart(partPathOf(selection)))
        for (int i = 0; i < countOf(part->points); ++i) {
            const RigPoint& point = part->points[i];
            const QPointF at = flat(frameOf(point.bone).place(point.at));
            const Shape shape = part->style().shape;
            all.push_back({Handle::Kind::Point, part->plan->path, i, at, at});
            const double reach = largest(point.radius) * frameOf(point.bone).scale + standOff;
            if (isBallOrTube(shape) || shape == Shape::Leg || shape == Shape::Patch)
                all.push_back({Handle::Kind::Radius, part->plan->path, i,
                               at + (shape == Shape::Leg ? QPointF(reach, 0) : QPointF(0, -reach)), at});
        }
    for (BoneIndex bone = 1; bone < countOf(m_rig.bones); ++bone) {
        const BonePlan& plan = *m_rig.bones[bone].plan;
        all.push_back({Handle::Kind::Bone, Path{"bones"} / plan.id, -1, flat(frameOf(bone).origin),
                       flat(frameOf(plan.parent == groundBone ? bone : plan.parent).origin)});
    }
    return all;
}

Path OrthoDrawing::partAt(QPointF at) const {
    const Pixel pixel = pixelAt({at.x(), at.y(), 0});
    const auto ownerOf = [&](Pixel other) {
        return m_sprite.parts.box().contains(other) ? m_sprite.parts[other] : -1;
    };
    int owner = ownerOf(pixel);
    for (const Pixel step : edgeSteps)
        owner = owner >= 0 ? owner : ownerOf(pixel + step);
    return owner >= 0 ? m_rig.parts[owner].plan->path : Path{};
}

bool OrthoDrawing::isOf(Pixel at, const Path& part) const {
    return m_sprite.parts.box().contains(at) && m_sprite.parts[at] >= 0 &&
           m_rig.parts[m_sprite.parts[at]].plan->path == part;
}

bool OrthoDrawing::isOnMirrorImage(const Path& part, QPointF at) const {
    std::optional<std::pair<double, Side>> nearest;
    for (const Stroke& stroke : m_figure.strokes)
        if (stroke.part->plan->path == part)
            for (const Vec3& point : stroke.points) {
                const std::pair found{length(Vec2{point.x - at.x(), point.y - at.y()}), stroke.side};
                nearest = std::min(nearest.value_or(found), found);
            }
    return nearest && nearest->second == Side::Right;
}

QPointF OrthoDrawing::mirrorOf(QPointF moved) const {
    const QPointF leftwards = flat(m_figure.view.body.y);
    return moved - 2 * QPointF::dotProduct(moved, leftwards) * leftwards;
}

AttachPoint OrthoDrawing::siteAt(QPointF at) const {
    const RigPoint* nearest = nullptr;
    const auto gapTo = [&](const RigPoint& point) {
        const QPointF gap = at - flat(frameOf(point.bone).place(point.at));
        return length(Vec2{gap.x(), gap.y()}) - largest(point.radius);
    };
    for (const RigPart& part : m_rig.parts)
        for (const RigPoint& point : part.points)
            if (isSolid(part.style().shape) && point.bone != groundBone &&
                (nearest == nullptr || gapTo(point) < gapTo(*nearest)))
                nearest = &point;
    const Vec3 anchor = nearest != nullptr ? m_rig.restOf(*nearest) : Vec3{};
    Vec3 place = anchor + unproject(frameOf(groundBone), at - flat(frameOf(groundBone).place(anchor)));
    place.y = 0;
    return {nearest != nullptr ? std::string(m_rig.bones[nearest->bone].plan->id) : "", place, {}};
}

bool OrthoDrawing::isCarried(BoneIndex bone, const std::vector<Handle>& handles) const {
    for (; bone != groundBone; bone = m_rig.bones[bone].plan->parent)
        if (std::ranges::count(handles, Path{"bones"} / m_rig.bones[bone].plan->id, &Handle::path) > 0)
            return true;
    return false;
}

void OrthoDrawing::drag(Kit& kit, const std::vector<Handle>& handles, QPointF moved,
                        const MorphTarget& recording) const {
    for (const Handle& handle : handles) {
        if (handle.kind != Handle::Kind::Bone) {
            dragPart(kit, handle, handles, moved, recording);
            continue;
        }
        for (const RigBone& bone : m_rig.bones)
            if (bone.plan->id == handle.path[1] && !isCarried(bone.plan->parent, handles))
                moveBone(kit, handle.path[1], unproject(frameOf(bone.plan->parent), moved), recording);
    }
}

void OrthoDrawing::dragPart(Kit& kit, const Handle& handle, const std::vector<Handle>& all, QPointF moved,
                            const MorphTarget& recording) const {
    const RigPart* part = findRigPart(handle.path);
    if (part != nullptr && part->limb >= 0 &&
        std::ranges::count(all, m_rig.parts[part->limb].plan->path, &Handle::path) > 0)
        return;
    for (int i = 0; part != nullptr && i < countOf(part->points); ++i) {
        const BoneFrame& frame = frameOf(part->points[i].bone);
        const QPointF spoke = handle.at - handle.anchor;
        if (handle.kind == Handle::Kind::Radius && i == handle.point)
            growPoint(
                kit, handle.path, i,
                roundToInt(QPointF::dotProduct(moved, spoke) / spoke.manhattanLength() / frame.scale * 10) *
                    0.1,
                recording);
        else if (i == handle.point ||
                 (handle.kind == Handle::Kind::Part && !isCarried(part->points[i].bone, all)))
            movePoint(kit, handle.path, i, unproject(frame, moved), recording);
    }
}

} // namespace fauna
