#pragma once

#include "sim/state/herd_context.h"

namespace fauna {

/// The other walkers that one could soon run into, apart from its target.
class Traffic {
public:
    /// The walker would go along its steering at `speed`, which must be positive.
    Traffic(const HerdContext& context, const Animal& animal, double speed);

    [[nodiscard]] bool isEmpty() const { return m_count == 0; }
    [[nodiscard]] bool hasOneStandingInWay() const { return m_hasOneStanding; }
    /// The same, for one that wants to go the other way.
    [[nodiscard]] bool hasOneComingInWay() const { return m_hasOneComing; }
    /// How soon it would meet another along a unit heading, if all kept their velocities: 0 if not for a
    /// while, and 1 if at once.
    [[nodiscard]] double urgencyOf(Vec2 heading) const;

    // These four are on one scale.
    /// Of heading straight for it. That is 1, but less in a crush, so that those at its edge do not press it
    /// tighter.
    [[nodiscard]] double worthOfDestination() const;
    /// It is negative for a way out of a crowd.
    [[nodiscard]] double costOfCrowd(Vec2 heading) const;
    [[nodiscard]] double costOfMeeting(Vec2 heading) const;
    /// What a quarter turn clockwise is worth. All pass on the same side, and the more firmly the more
    /// come the other way, so that a crowd turns like a roundabout and does not lock.
    [[nodiscard]] double sideBias() const;

private:
    struct Body {
        Vec2 offset, velocity;
        double room; ///< The sum of the two footprints' radii.
    };

    [[nodiscard]] bool isBarred(Vec2 heading) const;

    double m_speed;
    Vec2 m_towardsCrowd;
    double m_density = 0;    ///< Each neighbour adds up to 1, if it is touching.
    double m_opposition = 0; ///< Each adds up to 2, if it is also coming the other way.
    std::array<Body, 24> m_bodies;
    int m_count = 0;
    bool m_hasOneStanding = false, m_hasOneComing = false;
};

} // namespace fauna
