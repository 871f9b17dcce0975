#include "creature/spine.h"

namespace fauna {

Spine::Spine(const Rig& rig, const Motion& motion) : m_cycle(motion.cycle) {
    constexpr double hoverHeight = 5;
    const Movement moves = rig.mode;
    const bool flies = moves == Movement::Fly || rig.kit->source->usualMode() == Movement::Fly;
    if (motion.gait == nullptr || rig.feet > 0 || flies) {
        m_hover = rig.floats ? hoverHeight : 0;
        return;
    }
    double tail = 0;
    bool movesItself = moves == Movement::Swim &&
                       std::any_of(rig.bones.begin(), rig.bones.end(),
                                   [](const RigBone& bone) { return !bone.plan->bone->sway.empty(); });
    for (const RigPart& part : rig.parts) {
        movesItself = movesItself || part.style().wave.amount > 0;
        for (const RigPoint& point : part.points) {
            m_nose = std::max(m_nose, rig.restOf(point).x);
            tail = std::min(tail, rig.restOf(point).x);
        }
    }
    m_length = std::max(m_nose - tail, 1.0);
    m_bend = moves == Movement::Swim ? motion.turn : 0;
    m_style = motion.gait->footless;
    if (m_style == Footless::Float)
        m_hover = hoverHeight + 1.5 * sinTurns(m_cycle);
    if (m_style == Footless::Float || (movesItself && m_style != Footless::Inch))
        m_style.reset();
    else if (!m_style)
        m_style = moves == Movement::Swim ? Footless::Slither : Footless::Inch;
}

Vec3 Spine::offsetAt(double forward) const {
    constexpr double humpHeight = 2.5, swingShare = 0.16, bendShare = 0.4;
    const double behind = (m_nose - forward) / m_length;
    // Each part goes where the head has been: into the turn, and through the same wave a little later.
    Vec3 offset{0, m_bend * bendShare * m_length * behind * behind, 0};
    if (m_style == Footless::Slither)
        offset.y += swingShare * m_length * behind * sinTurns(m_cycle - 1.2 * behind);
    else if (m_style == Footless::Inch)
        offset = offset +
                 Vec3{-cosTurns(m_cycle - behind), 0, humpHeight * std::max(sinTurns(m_cycle - behind), 0.0)};
    return offset;
}

} // namespace fauna
