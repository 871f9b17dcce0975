#include "creature/actions.h"

#include "creature/inverse_kinematics.h"

namespace fauna {
namespace {

using Kind = Joint::Kind;

/// Binds one action to one body.
class Performance {
public:
    Performance(Rig& rig, const Action& action, double amount, RigPart& tool)
        : m_rig(rig), m_action(action), m_amount(amount), m_tool(tool),
          m_isArm(tool.style().can(Capability::Grasper) && action.prefersGrasper) {
        m_tip = m_isArm ? &tool.points.back()
                        : &*std::max_element(tool.points.begin(), tool.points.end(),
                                             [&](const RigPoint& a, const RigPoint& b) {
                                                 return rig.restOf(a).x < rig.restOf(b).x;
                                             });
        m_head = m_trunk = m_isArm ? tool.points.front().bone : m_tip->bone;
        for (; parentOf(m_trunk) != groundBone; m_trunk = parentOf(m_trunk))
            if (rig.bones[m_trunk].plan->bone->look == Look::Face)
                m_head = m_trunk;
        for (RigPart& part : rig.parts)
            if (part.style().isFoot() && &part != &tool)
                m_legs.emplace_back(&part, shapeOf(rig, part));
    }

    void run() {
        if (m_head == groundBone)
            return;
        const Vec3 start = underside();
        m_target = mix(start,
                       Vec3{start.x + m_action.ahead * m_rig.legLength, start.y,
                            start.z * m_action.heightShare + m_action.above},
                       m_amount);
        if (m_action.sleeps)
            lieDown();
        else if (m_isArm)
            reachWithArm();
        else
            reachWithMouth();
        for (const auto& [leg, drawn] : m_legs)
            placeLimb(m_rig, *leg, drawn, footFor(*leg, drawn));
    }

private:
    [[nodiscard]] BoneIndex parentOf(BoneIndex bone) const { return m_rig.bones[bone].plan->parent; }
    [[nodiscard]] Vec3 underside() const {
        return m_rig.restOf(*m_tip) - Vec3{0, 0, std::min(m_tip->radius.z, 1.5)};
    }

    /// The height of the trunk's underside, at its thickest.
    [[nodiscard]] double bellyHeight() const {
        double thickest = 0, height = m_rig.bones[m_trunk].rest[0].origin.z;
        for (const RigPart& part : m_rig.parts)
            for (const RigPoint& point : part.points)
                if (isBallOrTube(part.style().shape) && point.bone == m_trunk && point.radius.z > thickest) {
                    thickest = point.radius.z;
                    height = m_rig.restOf(point).z - thickest;
                }
        return height;
    }

    [[nodiscard]] Vec2 mouthError() const {
        const Vec3 gap = m_target - underside();
        return {m_action.ahead != 0 ? gap.x : 0, gap.z};
    }

    /// Whether a body with no feet holds its head up on the end of a tube, as a snake does.
    [[nodiscard]] bool hasLimberNeck() const {
        const auto isNeck = [&](const RigPart& part) {
            return part.style().shape == Shape::Tube && part.points.size() > 2 &&
                   (part.points.front().bone == m_head) != (part.points.back().bone == m_head);
        };
        return m_rig.feet == 0 && parentOf(m_head) == m_trunk &&
               std::any_of(m_rig.parts.begin(), m_rig.parts.end(), isNeck);
    }

    /// Bipeds bow from the hips, where a quadruped only crouches. Fliers and swimmers are free to dive.
    [[nodiscard]] std::vector<Joint> trunkJoints() const {
        const double legs = m_rig.legLength, stretch = m_action.above > 0 && m_rig.feet > 0 ? 1 : 0;
        const bool isAdrift = m_rig.mode != Movement::Walk, isBiped = m_rig.feet == 2;
        // A body that lies along the ground would only lift its tail, so a neck does the work if it has one.
        if (!isAdrift && hasLimberNeck() && !m_action.leaps)
            return {};
        const double crouch = isAdrift ? 100 : std::max(0.8 * bellyHeight(), 0.0) + 0.5;
        std::vector<Joint> joints{{m_trunk,
                                   Kind::Tilt,
                                   {isBiped ? -80.0 : -28.0, 20},
                                   isBiped && parentOf(m_head) == m_trunk ? 20.0 : 10.0},
                                  {m_trunk,
                                   Kind::Rise,
                                   {-crouch, isAdrift || m_action.leaps ? legs : stretch},
                                   m_isArm ? 1.5 : 0.7}};
        if (m_action.leaps)
            joints.push_back({m_trunk, Kind::Advance, {-legs, 2 * legs}, 3});
        return joints;
    }

    /// A neck with bones of its own swings; one without is stretched.
    [[nodiscard]] std::vector<Joint> neckJoints() const {
        if (m_head == m_trunk)
            return {};
        const bool lowers = m_target.z < underside().z;
        std::vector<Joint> joints{{m_head, Kind::Tilt, {-25, 20}, 8}};
        for (BoneIndex bone = parentOf(m_head); bone != m_trunk; bone = parentOf(bone))
            joints.push_back({bone, Kind::Tilt, {-110, lowers ? 0.0 : 30.0}, 25});
        if (const double neck = length(m_rig.bones[m_head].placement.at); parentOf(m_head) == m_trunk)
            joints.push_back({m_head,
                              Kind::Rise,
                              {-neck * (m_rig.feet == 2 ? 0.35 : 0.8), 0.15 * neck},
                              m_rig.feet == 2 ? 0.8 : 2.5});
        return joints;
    }

    void reachWith(std::vector<Joint> joints) {
        const std::vector<Joint> neck = neckJoints();
        const Vec3 before = m_rig.bones[m_head].placement.at;
        // An upright neck could fall either way, so it is started forwards.
        for (const Joint& joint : neck)
            if (joint.kind == Kind::Tilt && !m_isDrawn)
                move(m_rig, joint,
                     m_amount * (joint.bone == m_head ? m_action.nod : std::min(m_action.nod, 0.0)));
        joints.insert(joints.end(), neck.begin(), neck.end());
        solve(m_rig, joints, [this] { return mouthError(); });
        bendNecks(m_rig, m_head,
                  m_rig.bones[parentOf(m_head)].rest[0].axes * (m_rig.bones[m_head].placement.at - before));
    }

    void reachWithMouth() {
        if (m_action.leaps) {
            move(m_rig, {m_trunk, Kind::Rise, {}}, 0.25 * m_rig.legLength * m_amount);
            move(m_rig, {m_trunk, Kind::Tilt, {}}, -12 * m_amount);
        }
        reachWith(trunkJoints());
        m_rig.miss = length(mouthError());
    }

    void reachWithArm() {
        const LimbShape drawn = shapeOf(m_rig, m_tool);
        const auto shortfall = [&] {
            return std::max(m_rig.restOf(m_tool.points.front()).z - m_target.z - lengthOf(drawn), 0.0);
        };
        m_target.z += m_rig.restOf(*m_tip).z - underside().z;
        solve(m_rig, trunkJoints(), [&] { return Vec2{0, -shortfall()}; });
        m_rig.miss = shortfall();
        placeLimb(m_rig, m_tool, drawn,
                  {m_rig.restOf(m_tool.points.front()).x + 1, m_target.y, m_target.z + m_rig.miss});
    }

    void lieDown() {
        const double wanted = std::max(bellyHeight(), 0.0) * (1 - m_amount);
        move(m_rig, {m_trunk, Kind::Rise, {}}, std::min(wanted - bellyHeight(), 0.0));
        // A biped sleeps sitting, with its head sunk a little.
        if (m_rig.feet == 2)
            m_target.z = underside().z - 2 * m_amount;
        reachWith({});
        m_rig.miss = std::max(bellyHeight() - wanted, 0.0);
        m_rig.isAsleep = m_amount > 0.5;
    }

    /// In a leap the feet go with their hips: the forefeet reach out, and the rest trail.
    [[nodiscard]] Vec3 footFor(const RigPart& leg, const LimbShape& drawn) const {
        if (!m_action.leaps)
            return drawn.back();
        const Vec3 hip = m_rig.restOf(leg.points.front()), span = drawn.back() - drawn.front();
        const bool isFore = hip.x > m_rig.bones[m_trunk].rest[0].origin.x;
        const Vec2 swung = rotated({span.x, span.z}, direction(m_amount * (isFore ? 0.13 : -0.13)));
        return {hip.x + swung.x, drawn.back().y, std::max(hip.z + swung.y, drawn.back().z)};
    }

    Rig& m_rig;
    const Action& m_action;
    double m_amount;
    RigPart& m_tool;
    bool m_isArm;
    /// Whether the kit has a pose that this starts from.
    bool m_isDrawn = m_rig.kit->source->poses.find(m_action.id) != nullptr ||
                     m_rig.kit->source->poses.find(m_action.isLike) != nullptr;
    const RigPoint* m_tip = nullptr;
    BoneIndex m_head = groundBone, m_trunk = groundBone;
    std::vector<std::pair<RigPart*, LimbShape>> m_legs;
    Vec3 m_target;
};

bool suits(const Part& part, const Action& action, Capability capability) {
    return part.can(capability) &&
           (capability == Capability::Mouth || (action.prefersGrasper && part.points.size() > 1));
}

} // namespace

const Action* findAction(std::string_view id) {
    const auto* found =
        std::find_if(actions.begin(), actions.end(), [&](const Action& action) { return action.id == id; });
    return found != actions.end() ? found : nullptr;
}

IdMap<Pose> posesOf(const KitPlan& kit) {
    IdMap<Pose> poses = kit.source->poses;
    if (!kit.source->mask.perch.empty())
        poses[perchPose].weight = 0;
    for (const Action& action : actions) {
        const auto serves = [&](const PartPlan& plan) {
            return suits(*plan.part, action, Capability::Mouth) ||
                   suits(*plan.part, action, Capability::Grasper);
        };
        bool isAble = std::any_of(kit.parts.begin(), kit.parts.end(), serves);
        for (const SlotPlan& slot : kit.slots)
            for (const OptionPlan& option : slot.options)
                isAble = isAble || std::any_of(option.parts.begin(), option.parts.end(), serves);
        if (isAble && poses.find(action.id) == nullptr)
            poses[action.id].weight = action.weight;
    }
    for (const Movement mode : kit.source->moves)
        if (kit.source->canAlso(mode))
            poses[nameOf(mode)].weight = 0;
    return poses;
}

void perform(Rig& rig, const Action& action, double amount) {
    // Until a part takes it up, nothing has been reached. A pose that an artist drew needs no part.
    rig.miss = rig.kit->source->poses.find(action.id) != nullptr ? 0 : rig.legLength;
    for (const Capability capability : {Capability::Grasper, Capability::Mouth})
        for (RigPart& part : rig.parts)
            if (suits(part.style(), action, capability))
                return Performance(rig, action, amount, part).run();
}

Idling idlingAt(Seed seed, std::int64_t tick) {
    constexpr int spellTicks = 170, blinkTicks = 8, glanceTicks = 55;
    const std::int64_t own = tick + seed % spellTicks;
    const Seed spell = keyed(seed, static_cast<std::uint32_t>(own / spellTicks));
    const auto into = static_cast<int>(own % spellTicks);
    return {.blinks = spell % 4 != 0 && into < blinkTicks,
            .glance = into >= spellTicks - glanceTicks ? static_cast<int>((spell >> 8) % 3) - 1 : 0};
}

} // namespace fauna
