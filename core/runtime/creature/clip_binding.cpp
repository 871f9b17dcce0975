#include "creature/clip_binding.h"

#include "creature/body_map.h"
#include "creature/inverse_kinematics.h"
#include "creature/jaws.h"

namespace fauna {
namespace {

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
            spreadFoldedWings();
            coil();
        }
        swingArms();
        for (const auto& leg : legs)
            placeFoot(m_rig.parts[leg.first], leg.second);
        breathe();
        moveWhole();
        openJaws();
    }

private:
    [[nodiscard]] BoneIndex parentOf(BoneIndex bone) const { return m_rig.bones[bone].plan->parent; }
    [[nodiscard]] Vec3 originOf(BoneIndex bone) const { return m_rig.bones[bone].rest[0].origin; }

    void moveTrunk() {
        const BodyTarget& body = m_key.body;
        const double clearance = std::max(m_map.centre.z - m_map.girth, 0.0);
        const double stride = m_rig.feet > 0 ? m_rig.legLength : m_map.size;
        m_rig.bones[m_map.trunk].placement.angles.y += body.tilt;
        // From above, a turn of the head alone is too small to see.
        if (m_map.isSeenFromAbove)
            m_rig.bones[m_map.trunk].placement.angles.z += 0.45 * m_key.head.turn;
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
        double reach = 1, lowest = originOf(tail).z, highest = lowest;
        for (const RigPart& part : m_rig.parts)
            for (const RigPoint& point : part.points)
                if (point.bone == tail) {
                    reach = std::max(reach, length(m_rig.restOf(point) - originOf(tail)));
                    lowest = std::min(lowest, m_rig.restOf(point).z - point.radius.z);
                    highest = std::max(highest, m_rig.restOf(point).z);
                }
        const double degrees = m_key.tail * std::min(fullSwingUpTo / reach, 1.0);
        // On its back, a tail that is carried high would point into the ground.
        if (m_key.whole.settle > 0 && std::abs(m_key.whole.roll) > 90)
            return degrees - m_key.whole.settle * 65 * (highest - originOf(tail).z) / reach;
        const bool isOverGround = m_rig.mode == Movement::Walk;
        return isOverGround ? std::max(degrees, std::min(-lowest / reach * degreesPerRadian, 10.0)) : degrees;
    }

    /// Seen from above, tails and feelers swing along the ground.
    void swingLooseBones() {
        for (BoneIndex index = 1; index < countOf(m_rig.bones); ++index) {
            RigBone& bone = m_rig.bones[index];
            Vec3& angles = bone.placement.angles;
            const bool isMirrored = bone.plan->bone->mirror;
            const BoneIndex parent = bone.plan->parent;
            const bool isOnSpine = parent == m_map.trunk || (parent != groundBone && parent != m_map.head &&
                                                             m_rig.hangsFrom(m_map.head, parent));
            if (isTail(bone) && m_map.isSeenFromAbove)
                angles.z += m_key.tail;
            else if (isTail(bone))
                angles.y -= tailDegrees(index);
            else if (isEar(bone) && isMirrored && m_map.isSeenFromAbove)
                angles.z += 0.7 * m_key.ears;
            else if (isEar(bone))
                angles.y += m_key.ears;
            else if (isMirrored && isOnSpine)
                angles.x += m_key.wings;
        }
        m_rig.updateRestFrames();
    }

    /// A biped's wing may be no more than a mirrored tube on its trunk. That swings out from its first point.
    void spreadFoldedWings() {
        if (m_key.wings <= 0 || m_rig.feet != 2)
            return;
        const double share = std::min(m_key.wings / 90, 1.0);
        for (RigPart& part : m_rig.parts) {
            const Part& style = part.style();
            const bool isOnTrunk =
                part.points.front().bone == m_map.trunk && part.points.back().bone == m_map.trunk;
            if (style.shape != Shape::Tube || !style.isMirrored() || !style.capabilities.empty() ||
                !isOnTrunk)
                continue;
            const Vec3 shoulder = part.points.front().at, span = part.points.back().at - shoulder;
            // A wing that hangs rolls outwards, and one that lies along the back tilts up.
            const bool hangs = span.z < span.x;
            const Vec3 angles = hangs ? Vec3{m_key.wings, 0, 0} : Vec3{0, -0.7 * m_key.wings, -20 * share};
            const Mat3 swing = Placement{.angles = angles, .scale = mix(1, 1.5, share)}.axes();
            for (RigPoint& point : part.points)
                point.at = shoulder + swing * (point.at - shoulder);
        }
    }

    /// A slender body with no feet curls by bending all that lies behind its neck round a circle.
    void coil() {
        constexpr double minSlenderness = 4, radiansPerTurn = 6.283;
        if (m_key.curl <= 0 || m_rig.feet > 0 || m_map.size < minSlenderness * m_map.girth)
            return;
        const double neck = m_map.centre.x + 0.6 * m_map.size, radius = 0.52 * m_map.size / m_key.curl;
        for (RigPart& part : m_rig.parts)
            for (int i = 0; i < countOf(part.points) && part.limb < 0; ++i) {
                RigPoint& point = part.points[i];
                const Vec3 at = m_rig.restOf(point);
                if (at.x >= neck || (m_map.head != m_map.trunk && m_rig.hangsFrom(point.bone, m_map.head)))
                    continue;
                const Vec2 round = direction((neck - at.x) / radius / radiansPerTurn);
                Vec3 to{neck - (radius - at.y) * round.y, radius - (radius - at.y) * round.x, at.z};
                // The part's own wave is added when it is posed, and would spoil the circle.
                if (const Wave& wave = part.style().wave; wave.amount > 0)
                    to.y -= m_key.curl * wave.amount * std::min(1.0, i / 2.0) * sinTurns(i / wave.length);
                m_rig.shift(point, to - at);
            }
    }

    void swingArms() {
        if (m_key.arms.amount == 0)
            return;
        for (const RigPart& arm : m_rig.parts)
            if (arm.style().can(Capability::Grasper) && arm.points.size() > 1 && arm.limb < 0)
                swingArm(arm);
    }

    /// Whether a part starts at the end of an arm, as a claw does. One that is on a tip by name is not
    /// counted, since it follows its limb when the figure is posed.
    [[nodiscard]] bool isHeldAt(const RigPart& part, const RigPoint& hand) const {
        return part.limb < 0 && !part.style().isFoot() && !part.style().can(Capability::Grasper) &&
               length(m_rig.restOf(part.points.front()) - m_rig.restOf(hand)) < largest(hand.radius) + 1.5;
    }

    void swingArm(const RigPart& arm) {
        const Vec3 shoulder = m_rig.restOf(arm.points.front()), hand = m_rig.restOf(arm.points.back());
        const Vec2 rest = normalised(Vec2{hand.x - shoulder.x, hand.z - shoulder.z});
        const Vec2 wanted = direction(m_key.arms.angle / 360);
        const Vec2 aim = normalised(rest + (wanted - rest) * m_key.arms.amount);
        // A swung arm is drawn a little longer, so that it clears the body.
        const Vec2 turn = Vec2{dot(rest, aim), cross(rest, aim)} * mix(1, 1.2, m_key.arms.amount);
        const RigPoint handAtRest = arm.points.back();
        for (RigPart& part : m_rig.parts) {
            if (&part != &arm && !isHeldAt(part, handAtRest))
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

    /// The back rises, and the belly stays where it is. Seen from above, the flanks swell instead.
    void breathe() {
        const double swell = m_key.body.breath / m_rig.scale / 2;
        for (RigPart& part : m_rig.parts) {
            if (swell == 0 || !isBallOrTube(part.style().shape) || part.isMirrored || part.limb >= 0)
                continue;
            for (RigPoint& point : part.points) {
                const double radius = point.radius.z * m_rig.bones[point.bone].rest[0].scale;
                const bool isOnHead = point.bone == m_map.head && m_map.head != m_map.trunk;
                if (m_map.isSeenFromAbove && !isOnHead && radius > 0.9 * m_map.girth) {
                    point.radius.y = std::max(point.radius.y + 1.6 * swell, 0.1);
                } else if (point.bone == m_map.trunk && point.radius.z > 0.6 * m_map.girth) {
                    point.radius.z = std::max(point.radius.z + swell, 0.1);
                    point.at.z += swell;
                }
            }
        }
    }

    /// The claw is a tube that the arm holds or, failing that, the arm's last stretch.
    void openClaw(int arm) {
        int claw = arm;
        for (int i = 0; i < countOf(m_rig.parts); ++i)
            if (m_rig.parts[i].style().shape == Shape::Tube &&
                (m_rig.parts[i].limb == arm || isHeldAt(m_rig.parts[i], m_rig.parts[arm].points.back())))
                claw = i;
        const std::vector<RigPoint>& points = m_rig.parts[claw].points;
        const int hinge = claw == arm ? countOf(points) - 2 : 0;
        if (hinge >= 0 && points[hinge].bone == points.back().bone)
            partJaws(m_rig, claw, hinge, m_key.mouth, m_map.isSeenFromAbove);
    }

    /// A body with claws opens those in place of its mouth.
    void openJaws() {
        if (m_key.mouth <= 0 || m_rig.kit->source->poses.find(gapePose) != nullptr)
            return;
        const int ownParts = countOf(m_rig.parts);
        for (int i = 0; i < ownParts && m_rig.feet != 2; ++i)
            if (m_rig.parts[i].style().can(Capability::Grasper))
                openClaw(i);
        if (m_map.mouth >= 0 && countOf(m_rig.parts) == ownParts)
            openMouth(m_rig, m_map, m_key.mouth);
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
        // A steep camera shows only a third of any height.
        const double up = whole.up * (m_map.isSeenFromAbove ? 3 : 1);
        const Vec3 centre = now.centre + Vec3{whole.forward, 0, up} * m_map.size - Vec3{0, 0, sinking};
        // A belly that is drawn as a sliver, or not at all, must show once it is uppermost.
        constexpr double upturnedBellyLine = 0.4;
        if (axes.z.z < 0)
            m_rig.countershading.bellyLine = std::max(m_rig.countershading.bellyLine, upturnedBellyLine);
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
