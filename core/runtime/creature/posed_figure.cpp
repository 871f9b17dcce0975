#include "creature/posed_figure.h"

#include "creature/footfall.h"
#include "creature/spine.h"

namespace fauna {
namespace {

/// A gait whose sides take turns lands twice in a cycle; a hop, a bound or a gallop, once.
int landingsOf(const Gait& gait) {
    const std::vector<double>& phases = gait.footPhases;
    return phases.empty() || std::abs(fraction(phases[phases.size() / 2] - phases.front()) - 0.5) < 0.2 ? 2
                                                                                                        : 1;
}

class FigurePoser {
public:
    FigurePoser(const Rig& rig, const View& view, Motion motion)
        : m_rig(rig), m_motion(motion), m_spine(rig, motion),
          m_beat(motion.gait != nullptr ? wingbeatAt(*motion.gait, motion.cycle) : 0) {
        m_figure.view = view;
        m_figure.hasEyesShut = rig.isAsleep || motion.idling.blinks;
    }

    Figure pose() && {
        const Mat3 toView = m_figure.view.body * m_rig.scale;
        const Vec3 sunk{0, 0, depthInWater(m_rig, m_motion) / m_rig.scale};
        const BoneFrame ground{toView * m_rig.root.axes, toView * (m_rig.root.origin - sunk), m_rig.scale};
        m_figure.bones.reserve(m_rig.bones.size());
        m_figure.bones.push_back({ground, ground});
        for (std::size_t i = 1; i < m_rig.bones.size(); ++i)
            poseBone(m_rig.bones[i]);
        m_figure.strokes.reserve(2 * m_rig.parts.size());
        std::size_t points = 0;
        for (const RigPart& part : m_rig.parts)
            points += part.points.size() * (part.isMirrored ? 2 : 1);
        m_figure.points = std::make_unique<std::vector<Vec3>>(points);
        m_unusedPoints = *m_figure.points;
        for (const RigPart& part : m_rig.parts) {
            addStroke(part, Side::Left);
            if (part.isMirrored)
                addStroke(part, Side::Right);
        }
        for (Stroke& stroke : m_figure.strokes)
            if (stroke.part->limb >= 0)
                followLimb(stroke);
        return std::move(m_figure);
    }

private:
    /// A body that can fly keeps its wings still while it walks or swims.
    [[nodiscard]] bool restsWings() const {
        return m_rig.mode != Movement::Fly && isListed(Movement::Fly, m_rig.kit->source->moves);
    }

    [[nodiscard]] bool plays(const Sway& sway, const Bone& bone) const {
        if (!sway.modes.empty())
            return isListed(m_rig.mode, sway.modes);
        return !(bone.mirror && restsWings());
    }

    /// Whether it has taken to the air or the water from its usual way of moving, so that its legs do not
    /// step.
    [[nodiscard]] bool trailsLegs() const {
        return m_rig.mode != Movement::Walk && m_rig.mode != m_rig.kit->source->usualMode();
    }

    [[nodiscard]] Placement swayed(const RigBone& bone) const {
        constexpr double glanceDegrees = 28;
        Placement moved = bone.placement;
        const bool isTrunk = bone.plan->parent == groundBone;
        moved.at.z += isTrunk ? m_spine.hover() : 0;
        moved.angles.z += bone.plan->bone->look == Look::Face ? glanceDegrees * m_motion.idling.glance : 0;
        if (m_motion.gait == nullptr)
            return moved;
        const std::array channels{&moved.at.x,     &moved.at.y,     &moved.at.z,
                                  &moved.angles.x, &moved.angles.y, &moved.angles.z};
        for (const Sway& sway : bone.plan->bone->sway)
            if (plays(sway, *bone.plan->bone))
                *channels[static_cast<std::size_t>(sway.channel)] +=
                    sway.offset + sway.amount * sinTurns(m_beat * sway.beats + sway.phase);
        if (isTrunk && m_rig.mode == Movement::Fly)
            moved.angles.x -= m_motion.turn * m_motion.gait->bank;
        // A running body is lowest in mid-stance.
        if (isTrunk)
            moved.at.z -=
                m_motion.gait->bob * m_rig.legLength *
                cosTurns(landingsOf(*m_motion.gait) * (m_motion.cycle - m_motion.gait->dutyFactor / 2));
        return moved;
    }

    /// How far the spine carries something on a bone, in view space. Only the trunk's bones flex.
    [[nodiscard]] Vec3 flexOn(BoneIndex bone, double forward) const {
        const bool isTrunk = bone != groundBone && m_rig.bones[bone].plan->parent == groundBone;
        return isTrunk && !m_spine.isStiff() ? m_figure.bones[groundBone][0].axes * m_spine.offsetAt(forward)
                                             : Vec3{};
    }

    void poseBone(const RigBone& rigBone) {
        const Bone& bone = *rigBone.plan->bone;
        const Placement placement = swayed(rigBone);
        const Mat3 axes = placement.axes();
        std::array<BoneFrame, 2> frames;
        for (std::size_t side = 0; side < 2; ++side) {
            const BoneFrame& parent = m_figure.bones[rigBone.plan->parent][side];
            const bool isMirrored = side == 1 && bone.mirror;
            const Placement own = isMirrored ? placement.mirrored() : placement;
            const Vec3 offset = parent.axes * own.at + flexOn(rigBone.plan->parent, rigBone.rest[0].origin.x);
            Vec3 origin = parent.origin + offset;
            // Rounding the sum instead would let a head slip against a bobbing body.
            if (bone.snap || bone.look != Look::Parent) {
                origin.x = roundToInt(parent.origin.x) + roundToInt(offset.x);
                origin.y = roundToInt(parent.origin.y) + roundToInt(offset.y);
            }
            const Mat3& cheat = bone.look == Look::Face ? m_figure.view.face : m_figure.view.pair;
            const Mat3 base =
                bone.look == Look::Parent ? parent.axes : cheat * m_rig.root.axes * parent.scale;
            frames[side] = {base * (isMirrored ? own.axes() : axes), origin, parent.scale * own.scale};
        }
        m_figure.bones.push_back(frames);
    }

    void addStroke(const RigPart& part, Side side) {
        constexpr double headOnYaw = 80;
        const Part& style = part.style();
        const bool shadesFarSide = style.shadeFar.value_or(
            (part.limb >= 0 ? m_rig.parts[part.limb].style() : style).shadesFarSide());
        const bool isSideways = m_rig.kit->source->sideways && m_rig.mode == Movement::Walk;
        const bool isHeadOn = isSideways || std::abs(m_figure.view.yaw) >= headOnYaw;
        const bool isFar = shadesFarSide && part.isMirrored && side == Side::Left && !isHeadOn &&
                           !(m_figure.view.isEndOn() &&
                             m_rig.bones[part.points.front().bone].plan->bone->look != Look::Parent);
        Stroke stroke{&part, &style, side, isFar, m_unusedPoints.first(part.points.size())};
        m_unusedPoints = m_unusedPoints.subspan(part.points.size());
        for (std::size_t i = 0; i < part.points.size(); ++i) {
            const RigPoint& point = part.points[i];
            stroke.points[i] = m_figure.frameOf(stroke, i).place(point.on(side));
            if (!m_spine.isStiff() && part.limb < 0)
                stroke.points[i] = stroke.points[i] + flexOn(point.bone, m_rig.restOf(point).x);
        }
        if (style.isFoot() && !trailsLegs())
            bendLeg(stroke);
        else if (m_motion.gait != nullptr && m_rig.bones[part.points.front().bone].plan->bone->sway.empty())
            beat(stroke);
        if (style.wave.amount > 0 && m_spine.playsOwnWave())
            addWave(stroke);
        if (m_motion.key != nullptr && m_motion.key->whole.settle > 0 && m_rig.mode == Movement::Walk)
            layAlongGround(stroke);
        for (Vec3& point : stroke.points)
            point.z += style.depthBias;
        m_figure.strokes.push_back(stroke);
    }

    /// Carries a part from where its limb's tip was drawn to where it now is. It turns with the limb's last
    /// stretch, unless that is a foot's, which stays level.
    void followLimb(Stroke& stroke) const {
        const RigPart& part = *stroke.part;
        const Stroke& limb =
            *std::find_if(m_figure.strokes.begin(), m_figure.strokes.end(), [&](const Stroke& other) {
                return other.part == &m_rig.parts[part.limb] && other.side == stroke.side;
            });
        const auto drawn = [&](Vec3 at) {
            return m_figure.frameOf(stroke).place(RigPoint{at, {}}.on(stroke.side));
        };
        const Vec3 tip = limb.points.back(), oldTip = drawn(part.tip);
        const Vec3 oldWay = normalised(oldTip - drawn(part.beforeTip));
        const Vec3 way =
            limb.style->isFoot() ? oldWay : normalised(tip - limb.points[limb.points.size() - 2]);
        // Two reflections make the least turn that takes one direction to another.
        const auto reflected = [](Vec3 point, Vec3 normal) {
            return point - normal * (2 * dot(point, normal));
        };
        for (Vec3& point : stroke.points)
            point = tip + reflected(reflected(point - oldTip, oldWay), normalised(oldWay + way));
    }

    [[nodiscard]] bool isSeenFromAbove() const {
        constexpr double uprightPitch = 35;
        return m_figure.view.pitch >= uprightPitch;
    }

    /// Antlers and ears would go into the ground under a fallen body, so they are splayed out ahead of it.
    void layAlongGround(Stroke& stroke) const {
        constexpr Vec3 perPixelBuried{0.7, 0, 0.85};
        if (!isOnHead(m_rig, stroke))
            return;
        for (std::size_t i = 0; i < stroke.points.size(); ++i) {
            const double buried = -m_rig.root.place(m_rig.restOf(stroke.part->points[i], stroke.side)).z;
            if (buried > 0)
                stroke.points[i] =
                    stroke.points[i] + m_figure.view.body * perPixelBuried * (buried * m_rig.scale);
        }
    }

    /// Standing feet are staggered, or a quadruped in profile would show two legs.
    [[nodiscard]] double standingShift(Side side) const {
        const View& view = m_figure.view;
        if (isSeenFromAbove() || view.isEndOn() || view.isOrthographic)
            return 0;
        const double leftShare = view.aspect == Aspect::Side ? 0.27 : 0.12;
        const double share = side == Side::Right ? -0.05 : leftShare;
        return share * m_rig.legLength * (view.aspect == Aspect::TurnedAway ? -1 : 1);
    }

    /// The hip follows its bone and the foot follows the gait; the joints between blend the two,
    /// so the leg keeps the shape that it was drawn with.
    void bendLeg(Stroke& stroke) const {
        constexpr double stepDrop = 0.1;
        const RigPart& leg = *stroke.part;
        const Step& step = leg.style().step;
        const auto side = static_cast<std::size_t>(stroke.side);
        Vec3 footShift{standingShift(stroke.side), 0, 0};
        Vec3 travelled;
        double fold = 0;
        if (const Gait* gait = m_motion.gait) {
            const double phase = footPhase(*gait, leg.foot[side], m_rig.feet, m_rig.leftFeet);
            const int beats = beatsOf(leg, *gait);
            const FootOffset foot =
                footOffset(stepPhase(m_motion.cycle, phase, beats), gait->dutyFactor, gait->footPath);
            const double strokeLength =
                strideLength(m_rig, m_motion.stride) * gait->dutyFactor * step.stroke / beats;
            travelled = m_figure.view.travel * (foot.forward * strokeLength);
            // A step into the screen shortens a leg as a lift does, and the two together would hide it. So
            // the whole step is moved down the screen, and the foot is lifted less.
            const double inwards = isSeenFromAbove() ? 0 : std::abs(m_figure.view.travel.y);
            travelled.y += stepDrop * inwards * strokeLength;
            const double lift = foot.lift * (1 - inwards);
            footShift = {step.reach, 0, lift * gait->lift * m_rig.legLength * step.lift / beats};
            fold = 2 * foot.lift * step.fold;
        }

        for (std::size_t i = 1; i < leg.points.size(); ++i) {
            const double share = leg.points[i].shareOfLeg;
            const Vec3 stepped =
                m_rig.restOf(leg.points[i], stroke.side) + footShift + Vec3{fold * (1 - share), 0, 0};
            stroke.points[i] =
                mix(stroke.points[i], m_figure.bones[groundBone][side].place(stepped) + travelled, share);
        }
    }

    /// Wings beat and fins paddle about their first point.
    void beat(Stroke& stroke) const {
        constexpr double wingDegrees = 40, finDegrees = 25;
        const Part& style = stroke.part->style();
        if (style.can(Capability::Wing) ? restsWings() : !style.can(Capability::Fin))
            return;
        const double swing = sinTurns(m_beat) * (stroke.side == Side::Left ? 1 : -1);
        const Vec3 angles =
            style.can(Capability::Wing) ? Vec3{wingDegrees * swing, 0, 0} : Vec3{0, 0, finDegrees * swing};
        const Mat3& axes = m_figure.frameOf(stroke).axes;
        const Mat3 turn = axes * Placement{.angles = angles}.axes() * inverted(axes);
        const Vec3 root = stroke.points.front();
        for (Vec3& point : stroke.points)
            point = root + turn * (point - root);
    }

    /// The wave fades out towards the first point, so that a head stays on its neck.
    void addWave(Stroke& stroke) const {
        const Wave& wave = stroke.part->style().wave;
        const Vec3 sideways = m_figure.frameOf(stroke, stroke.points.size() - 1).axes.y;
        for (int i = 0; i < countOf(stroke.points); ++i) {
            const double swing = std::min(1.0, i / 2.0) * sinTurns(i / wave.length - m_motion.cycle);
            stroke.points[i] = stroke.points[i] + sideways * (wave.amount * swing);
        }
    }

    const Rig& m_rig;
    Motion m_motion;
    Spine m_spine;
    double m_beat; ///< The cycle that sways and wings follow.
    Figure m_figure;
    std::span<Vec3> m_unusedPoints;
};

} // namespace

double depthInWater(const Rig& rig, const Motion& motion) {
    constexpr double wadedShareOfLeg = 0.4, minWadedPixels = 1, maxWadedPixels = 4;
    if (rig.draught > 0 || !motion.wades)
        return rig.draught * rig.scale;
    return std::clamp(wadedShareOfLeg * rig.legLength * rig.scale, minWadedPixels, maxWadedPixels);
}

Figure poseRig(const Rig& rig, const View& view, Motion motion) {
    return FigurePoser(rig, view, motion).pose();
}

} // namespace fauna
