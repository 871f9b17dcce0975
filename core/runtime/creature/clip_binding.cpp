#include "creature/clip_binding.h"

#include "creature/body_map.h"
#include "creature/inverse_kinematics.h"

namespace fauna {
namespace {

/// Turns a vector in the body's upright plane, so that positive degrees raise its front.
Vec3 tilted(Vec3 vector, double degrees) {
    return Placement{.angles = {0, degrees, 0}}.axes() * vector;
}

class KeyBinder {
public:
    KeyBinder(Rig& rig, const ClipKey& key) : m_rig(rig), m_key(key), m_map(mapBody(rig)) {}

    void apply() {
        std::vector<std::pair<int, LimbShape>> legs;
        for (int i = 0; i < countOf(m_rig.parts); ++i)
            if (m_rig.parts[i].style().isFoot())
                legs.emplace_back(i, shapeOf(m_rig, m_rig.parts[i]));
        if (m_map.trunk != groundBone) {
            moveTrunk();
            moveHead();
            swingLooseBones();
        }
        swingArms();
        for (const auto& leg : legs)
            placeFoot(m_rig.parts[leg.first], leg.second);
        breathe();
        openMouth();
        moveWhole();
    }

private:
    [[nodiscard]] BoneIndex parentOf(BoneIndex bone) const { return m_rig.bones[bone].plan->parent; }
    [[nodiscard]] Vec3 originOf(BoneIndex bone) const { return m_rig.bones[bone].rest[0].origin; }

    void moveTrunk() {
        const BodyTarget& body = m_key.body;
        const double clearance = std::max(m_map.centre.z - m_map.girth, 0.0);
        const double stride = m_rig.feet > 0 ? m_rig.legLength : m_map.size;
        m_rig.bones[m_map.trunk].placement.angles.y += body.tilt;
        m_rig.shift(m_map.trunk, {body.forward * stride, 0, -body.crouch * clearance});
    }

    /// How far the head may be pulled from its place. One with no neck at all must stay against the trunk.
    [[nodiscard]] double stretchAllowed(bool hasNeckBones) const {
        const double reach = length(originOf(m_map.head) - originOf(m_map.trunk));
        if (hasNeckBones)
            return std::max(0.15 * reach, 1.0);
        const auto isNeck = [&](const RigPart& part) {
            return part.style().shape == Shape::Tube &&
                   m_rig.hangsFrom(part.points.front().bone, m_map.head) !=
                       m_rig.hangsFrom(part.points.back().bone, m_map.head);
        };
        return std::any_of(m_rig.parts.begin(), m_rig.parts.end(), isNeck) ? 0.8 * reach : 0.2 * m_map.girth;
    }

    /// A neck with bones swings to get there. What is left is made up by stretching it, within limits.
    void moveHead() {
        const HeadTarget& target = m_key.head;
        const BoneIndex head = m_map.head;
        if (head == m_map.trunk || (target == HeadTarget{} && m_key.body.breath == 0))
            return;
        const double aboveTrunk = std::max(originOf(head).z - originOf(m_map.trunk).z, 0.0);
        const double drop = target.level * aboveTrunk;
        Vec3 wanted = originOf(head) + Vec3{target.forward, 0, target.up} * m_map.size;
        // A lowered head also goes ahead, as it would on the end of a neck.
        wanted = wanted + Vec3{0.45 * drop, 0, m_key.body.breath / m_rig.scale - drop};

        std::vector<Joint> neck;
        for (BoneIndex bone = parentOf(head); bone != m_map.trunk; bone = parentOf(bone))
            neck.push_back({bone, Joint::Kind::Tilt, {-100, 35}, 12});
        const auto error = [&] { return Vec2{wanted.x - originOf(head).x, wanted.z - originOf(head).z}; };
        if (!neck.empty())
            solve(m_rig, neck, error);
        const double maxStretch = stretchAllowed(!neck.empty());
        Vec3 stretch{error().x, 0, error().y};
        stretch = stretch * std::min(maxStretch / std::max(length(stretch), 1e-9), 1.0);
        m_rig.shift(head, stretch);
        bendNecks(m_rig, head, stretch);

        // Ears and horns are seen through a camera of their own, and so do not turn with the head by
        // themselves.
        for (BoneIndex bone = head; bone < countOf(m_rig.bones); ++bone)
            if (bone == head ||
                (m_rig.hangsFrom(bone, head) && m_rig.bones[bone].plan->bone->look != Look::Parent))
                m_rig.bones[bone].placement.angles.y += target.tilt;
        m_rig.bones[head].placement.angles.z += target.turn;
        m_rig.updateRestFrames();
    }

    /// A long tail swings through a smaller angle than a short one, and no tail is pushed into the ground.
    [[nodiscard]] double tailDegrees(BoneIndex tail) const {
        constexpr double fullSwingUpTo = 8, degreesPerRadian = 57.3;
        double reach = 1, lowest = originOf(tail).z;
        for (const RigPart& part : m_rig.parts)
            for (const RigPoint& point : part.points)
                if (point.bone == tail) {
                    reach = std::max(reach, length(m_rig.restOf(point) - originOf(tail)));
                    lowest = std::min(lowest, m_rig.restOf(point).z - point.radius.z);
                }
        const double degrees = m_key.tail * std::min(fullSwingUpTo / reach, 1.0);
        const bool isOverGround = m_rig.mode == Movement::Walk;
        return isOverGround ? std::max(degrees, std::min(-lowest / reach * degreesPerRadian, 10.0)) : degrees;
    }

    void swingLooseBones() {
        for (RigBone& bone : std::span(m_rig.bones).subspan(1)) {
            const bool isWing = bone.plan->bone->mirror && bone.plan->parent == m_map.trunk;
            if (isTail(bone))
                bone.placement.angles.y -= tailDegrees(static_cast<BoneIndex>(&bone - m_rig.bones.data()));
            else if (isEar(bone))
                bone.placement.angles.y += m_key.ears;
            else if (isWing)
                bone.placement.angles.x += m_key.wings;
        }
        m_rig.updateRestFrames();
    }

    void swingArms() {
        if (m_key.arms.weight == 0)
            return;
        for (const RigPart& arm : m_rig.parts)
            if (arm.style().can(Capability::Grasper) && arm.points.size() > 1)
                swingArm(arm);
    }

    /// Whatever touches the end of the arm, such as a claw, goes with it.
    void swingArm(const RigPart& arm) {
        const Vec3 shoulder = m_rig.restOf(arm.points.front()), hand = m_rig.restOf(arm.points.back());
        const Vec2 rest = normalised(Vec2{hand.x - shoulder.x, hand.z - shoulder.z});
        const Vec2 wanted = direction(m_key.arms.angle / 360);
        const Vec2 aim = normalised(rest + (wanted - rest) * m_key.arms.weight);
        const Vec2 turn{dot(rest, aim), cross(rest, aim)};
        const double grip = largest(arm.points.back().radius) + 1.5;
        for (RigPart& part : m_rig.parts) {
            const bool isHeld = !part.style().isFoot() && !part.style().can(Capability::Grasper) &&
                                length(m_rig.restOf(part.points.front()) - hand) < grip;
            if (&part != &arm && !isHeld)
                continue;
            for (RigPoint& point : part.points) {
                const Vec3 from = m_rig.restOf(point) - shoulder;
                const Vec2 to = rotated({from.x, from.z}, turn);
                m_rig.shift(point, Vec3{to.x, from.y, to.y} - from);
            }
        }
    }

    void placeFoot(RigPart& leg, const LimbShape& drawn) {
        const bool isFore = m_rig.feet > 2 && drawn.front().x > m_map.centre.x;
        const Vec3 inwards = multiplied(drawn.front() - drawn.back(), {1, 1, 0});
        const Vec3 offset =
            (isFore ? m_key.foreFeet : m_key.hindFeet) * m_rig.legLength + inwards * m_key.curl;
        const bool hipHasMoved = m_rig.restOf(leg.points.front()) != drawn.front();
        if (hipHasMoved || offset != Vec3{})
            placeLimb(m_rig, leg, drawn, drawn.back() + offset);
    }

    /// The back rises, and the belly stays where it is.
    void breathe() {
        const double swell = m_key.body.breath / m_rig.scale / 2;
        for (RigPart& part : m_rig.parts) {
            if (swell == 0 || !isBallOrTube(part.style().shape) || part.style().isMirrored())
                continue;
            for (RigPoint& point : part.points)
                if (point.bone == m_map.trunk && point.radius.z > 0.6 * m_map.girth) {
                    point.radius.z = std::max(point.radius.z + swell, 0.1);
                    point.at.z += swell;
                }
        }
    }

    /// A muzzle or a bill parts into two jaws. A mouth of any other shape opens only by a `gape` pose.
    void openMouth() {
        constexpr double upperDegrees = 22, lowerDegrees = -52, lowerGirth = 0.62, upperGirth = 0.82;
        if (m_key.mouth <= 0 || m_map.mouth < 0 || m_rig.kit->source->poses.find(gapePose) != nullptr)
            return;
        RigPart& upper = m_rig.parts[m_map.mouth];
        if (upper.style().shape != Shape::Tube || upper.points.front().bone != upper.points.back().bone)
            return;
        RigPart lower = upper;
        const Vec3 hinge = upper.points.front().at;
        for (std::size_t i = 1; i < upper.points.size(); ++i) {
            const Vec3 span = upper.points[i].at - hinge;
            upper.points[i].at = hinge + tilted(span, upperDegrees * m_key.mouth) * mix(1, 1.15, m_key.mouth);
            upper.points[i].radius.z *= mix(1, upperGirth, m_key.mouth);
            lower.points[i].at = hinge + tilted(span, lowerDegrees * m_key.mouth) * mix(1, 1.3, m_key.mouth);
        }
        for (RigPoint& point : lower.points) {
            point.at.z -= (1 - lowerGirth) * point.radius.z;
            point.radius = point.radius * lowerGirth;
        }
        m_rig.parts.push_back(std::move(lower));
    }

    /// It turns about the middle of its trunk.
    void moveWhole() {
        const WholeTarget& whole = m_key.whole;
        if (whole == WholeTarget{})
            return;
        const BodyMap now = mapBody(m_rig);
        const Mat3 axes = Placement{.angles = {whole.roll, whole.tilt, 0}}.axes();
        // A body that lies on the ground flattens a little.
        const double sinking = whole.settle * (now.centre.z - 0.8 * now.girth);
        const Vec3 centre = now.centre + Vec3{whole.forward, 0, whole.up} * m_map.size - Vec3{0, 0, sinking};
        m_rig.lunge = whole.forward * m_map.size;
        m_rig.root = {axes, centre - axes * now.centre};
    }

    Rig& m_rig;
    const ClipKey& m_key;
    BodyMap m_map;
};

} // namespace

void applyTargets(Rig& rig, const ClipKey& key) {
    rig.isAsleep = rig.isAsleep || key.eyesShut;
    if (!rig.isMask())
        KeyBinder(rig, key).apply();
}

} // namespace fauna
