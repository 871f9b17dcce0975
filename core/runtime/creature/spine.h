#pragma once

#include "creature/posed_figure.h"

namespace fauna {

/// How a body with no feet flexes along its length.
class Spine {
public:
    Spine(const Rig& rig, const Motion& motion);

    [[nodiscard]] bool isStiff() const { return !m_style && m_bend == 0; }
    /// A tube's own wave gives way to inching.
    [[nodiscard]] bool playsOwnWave() const { return m_style != Footless::Inch; }
    /// How far the whole body is off the ground.
    [[nodiscard]] double hover() const { return m_hover; }
    /// Where the part of the trunk that rests `forward` of the origin has gone, in model space.
    [[nodiscard]] Vec3 offsetAt(double forward) const;

private:
    std::optional<Footless> m_style;
    double m_cycle = 0, m_bend = 0, m_hover = 0;
    double m_nose = 0, m_length = 1;
};

} // namespace fauna
