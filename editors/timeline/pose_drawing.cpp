#include "timeline/pose_drawing.h"

#include "creature/bone_targets.h"
#include "modelling/clip_posing.h"
#include "raster/shapes.h"

#include <QLineF>

namespace fauna {
namespace {

QPointF onSheet(Vec3 point) {
    return {point.x, point.y};
}

/// A move on the sheet as a move along some axes, in steps of a tenth.
Vec3 alongAxes(const Mat3& axes, QPointF moved) {
    const Vec3 tenths = inverted(axes) * Vec3{moved.x(), moved.y(), 0} * 10;
    return Vec3{1.0 * roundToInt(tenths.x), 1.0 * roundToInt(tenths.y), 1.0 * roundToInt(tenths.z)} * 0.1;
}

/// One degree of roll, tilt or turn: whichever, with whichever sign, best turns a frame clockwise on the
/// sheet. `axes` are the frame's in view space, and `angles` are those that it has already.
Vec3 clockwiseStep(const Mat3& axes, Vec3 angles) {
    const Mat3 base = axes * inverted(Placement{.angles = angles}.axes());
    const auto spinOf = [&](Vec3 step) {
        const Mat3 turned = base * Placement{.angles = angles + step}.axes();
        return (cross(axes.x, turned.x) + cross(axes.y, turned.y) + cross(axes.z, turned.z)).z;
    };
    constexpr std::array<Vec3, 6> steps{
        {{0, 1, 0}, {0, -1, 0}, {1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}};
    return std::ranges::max(steps, {}, spinOf);
}

} // namespace

PoseDrawing::PoseDrawing(std::shared_ptr<SpriteSet> sprites, int clip, int frame, OrthoSide side)
    : m_sprites(std::move(sprites)) {
    // While the pack has errors, the clip that last compiled may be shorter than the one being edited.
    frame = std::min(frame, m_sprites->clips()[clip].frames - 1);
    m_sprites->withPose({.clip = clip, .frame = frame}, [&](const Rig& rig, const Motion& motion) {
        m_rig = rig;
        m_figure = poseRig(m_rig, viewOf(side), motion);
        m_sprite = paintSprite(m_rig, m_figure.view, motion, inksFor(m_rig, m_sprites->palette()));
        m_wholeAngles = {motion.key->whole.roll, motion.key->whole.tilt, 0};
        m_isPainted = m_rig.isMask() && motion.picture != nullptr;
    });
}

BoneIndex PoseDrawing::boneOf(const Path& channel) const {
    for (BoneIndex bone = 1; bone < countOf(m_rig.bones); ++bone)
        if (channel == Path{"bones"} / m_rig.bones[bone].plan->id)
            return bone;
    return groundBone;
}

QPointF PoseDrawing::placeOf(const RigPoint& point) const {
    return onSheet(frameOf(point.bone).place(point.at));
}

/// A swinging arm takes its claw away from the claw's bone. The grip goes along, to where the claw turns.
QPointF PoseDrawing::jointOf(BoneIndex bone) const {
    constexpr double nearJoint = 2, carriedOff = 1;
    const Rig& drawn = m_sprites->rig();
    for (int i = 0; i < countOf(drawn.parts); ++i) {
        const RigPoint& before = drawn.parts[i].points.front();
        const Vec3 carried = m_rig.parts[i].points.front().at - before.at;
        if (before.bone == bone && length(before.at) < nearJoint && length(carried) > carriedOff)
            return onSheet(frameOf(bone).place(carried));
    }
    return onSheet(frameOf(bone).origin);
}

std::vector<PoseGrip> PoseDrawing::grips(const Path& chosen) const {
    if (m_isPainted)
        return {};
    if (m_rig.isMask()) {
        const Box box = image().box();
        const QPointF middle(0.5 * (box.left + box.right - 1), 0.5 * (box.top + box.bottom - 1));
        return {{wholeChannel, middle, middle}};
    }
    std::vector<PoseGrip> grips;
    for (const RigPart& part : m_rig.parts) {
        const Part& style = part.style();
        const Path channel{"reach", part.plan->path.back()};
        const bool isWanted = style.isFoot() || style.can(Capability::Grasper) ||
                              style.can(Capability::Mouth) || channel == chosen;
        const bool isNew = std::ranges::find(grips, channel, &PoseGrip::channel) == grips.end();
        if (canReach(style) && isWanted && isNew)
            grips.push_back({channel, placeOf(tipOf(m_rig, part)), placeOf(tipOf(m_rig, part))});
    }
    for (BoneIndex bone = 1; bone < countOf(m_rig.bones); ++bone) {
        const BonePlan& plan = *m_rig.bones[bone].plan;
        grips.push_back({Path{"bones"} / plan.id, jointOf(bone),
                         jointOf(plan.parent == groundBone ? bone : plan.parent)});
    }
    // From above the ground point is under the trunk's grip, so this one stands to the side.
    const QPointF ground = onSheet(frameOf(groundBone).origin);
    const bool isFromAbove = std::abs(m_figure.view.body.z.z) > 0.5;
    const QPointF below = isFromAbove ? QPointF(ground.x(), image().box().bottom + 1)
                                      : onSheet(frameOf(groundBone).place({0, 0, -2}));
    grips.push_back({wholeChannel, below, below});
    return grips;
}

Path PoseDrawing::channelAt(QPointF at) const {
    const Pixel pixel = pixelAt({at.x(), at.y(), 0});
    if (m_isPainted || !image().box().contains(pixel) || image()[pixel] == clear)
        return {};
    if (m_rig.isMask())
        return wholeChannel;
    const auto ownerOf = [&](Pixel other) {
        return m_sprite.parts.box().contains(other) ? m_sprite.parts[other] : -1;
    };
    // An outline belongs to the part beside it.
    int owner = ownerOf(pixel);
    for (const Pixel step : edgeSteps)
        owner = owner >= 0 ? owner : ownerOf(pixel + step);
    return owner >= 0 ? channelFor(m_rig, m_rig.parts[owner]) : Path{};
}

double PoseDrawing::bearingOf(const Path& channel) const {
    const Mat3& axes = frameOf(boneOf(channel)).axes;
    // From the front, the forward axis points at the viewer.
    const bool isEndOn = std::abs(normalised(axes.x).z) > 0.9;
    return -QLineF({}, onSheet(isEndOn ? axes.y : axes.x)).angle();
}

void PoseDrawing::slide(ClipKey& key, const Path& channel, QPointF moved) const {
    if (channel == wholeChannel) {
        const Vec3 sizes =
            alongAxes(m_figure.view.body * m_rig.scale, moved) * (1 / bodySizeOf(m_sprites->rig()));
        poseWhole(key, {.forward = sizes.x, .up = sizes.z});
    } else if (const BoneIndex bone = boneOf(channel); bone != groundBone) {
        poseBone(key, channel[1], {.at = alongAxes(frameOf(m_rig.bones[bone].plan->parent).axes, moved)});
    } else if (channel.size() == 2 && channel[0] == "reach") {
        poseTip(key, channel[1], alongAxes(frameOf(groundBone).axes, moved), m_sprites->species(),
                m_sprites->specimen());
    }
}

void PoseDrawing::turn(ClipKey& key, const Path& channel, double degreesClockwise) const {
    const BoneIndex bone = boneOf(channel);
    if (bone != groundBone) {
        const Vec3 by =
            clockwiseStep(frameOf(bone).axes, m_rig.bones[bone].placement.angles) * degreesClockwise;
        poseBone(key, channel[1], {.roll = by.x, .tilt = by.y, .turn = by.z});
    } else if (channel == wholeChannel) {
        const Vec3 by = clockwiseStep(frameOf(groundBone).axes, m_wholeAngles) * degreesClockwise;
        poseWhole(key, {.roll = by.x, .tilt = by.y});
    }
}

void PoseDrawing::scale(ClipKey& key, const Path& channel, double factor) const {
    if (const BoneIndex bone = boneOf(channel); bone != groundBone)
        poseBone(key, channel[1], {.scale = m_rig.bones[bone].placement.scale * (factor - 1)});
}

} // namespace fauna
