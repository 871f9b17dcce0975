// The weights here were tuned on the crowd of tests/bench/crowd_rivalry.cpp.
#include "sim/locomotion/traffic.h"

namespace fauna {
namespace {

constexpr double ticksAhead = 23;

} // namespace

Traffic::Traffic(const HerdContext& context, const Animal& animal, double speed) : m_speed(speed) {
    constexpr double minRange = 2, maxRange = 40;
    const double radius = context.profileOf(animal).footprint;
    const double range = std::clamp(1.5 * ticksAhead * speed, minRange, maxRange);
    const auto add = [&](const Animal& other, const AnimalProfile& profile) {
        const Vec2 offset = other.position - animal.position;
        const double room = radius + profile.footprint;
        if (dot(offset, offset) >= (room + range) * (room + range) || m_count == countOf(m_bodies) ||
            &other == &animal || other.id == animal.task.target || other.mode == Movement::Fly)
            return;
        m_bodies[m_count++] = {offset, other.heading * other.speed, room};
        const bool isAhead =
            dot(offset, animal.steering) > 0 && std::abs(cross(offset, animal.steering)) < room;
        m_hasOneStanding = m_hasOneStanding || (isAhead && other.task.hasArrived);
        m_hasOneComing = m_hasOneComing || (isAhead && dot(other.steering, animal.steering) < -0.5);
        // One that has stopped for good is only an obstacle, and a walker may want to stand beside it.
        if (other.task.hasArrived)
            return;
        const double nearness = std::min(1 - (length(offset) - room) / range, 1.0);
        m_towardsCrowd = m_towardsCrowd + normalised(offset) * (nearness * nearness);
        m_density += nearness * nearness;
        m_opposition +=
            nearness * (1 - dot(other.heading, animal.steering)) * std::min(other.speed / speed, 1.0);
    };
    forEachFootprintNear(context.store, animal.position, radius + range, add);
}

double Traffic::urgencyOf(Vec2 heading) const {
    double soonest = ticksAhead;
    for (const Body& body : std::span(m_bodies).first(m_count)) {
        const Vec2 closing = heading * m_speed - body.velocity;
        const double approach = dot(body.offset, closing), rate = dot(closing, closing);
        const double discriminant =
            approach * approach - rate * (dot(body.offset, body.offset) - body.room * body.room);
        if (approach > 0 && discriminant > 0)
            soonest = std::min(soonest, (approach - std::sqrt(discriminant)) / rate);
    }
    return 1 - std::max(soonest, 0.0) / ticksAhead;
}

bool Traffic::isBarred(Vec2 heading) const {
    constexpr double firstStep = 0.5;
    return std::any_of(m_bodies.begin(), m_bodies.begin() + m_count, [&](const Body& body) {
        const Vec2 afterStep = body.offset - heading * firstStep;
        return dot(afterStep, afterStep) < body.room * body.room && dot(body.offset, heading) > 0;
    });
}

double Traffic::worthOfDestination() const {
    constexpr double crushFrom = 3.2, fading = 3;
    return 1 / (1 + fading * std::max(m_density - crushFrom, 0.0));
}

double Traffic::costOfCrowd(Vec2 heading) const {
    constexpr double weight = 0.8;
    return weight * dot(heading, m_towardsCrowd);
}

/// A barred way costs more than turning back. Walkers that stood and waited would gather into one great jam.
double Traffic::costOfMeeting(Vec2 heading) const {
    constexpr double costOfBarred = 3.5, weight = 1.65;
    return isBarred(heading) ? costOfBarred : weight * urgencyOf(heading);
}

double Traffic::sideBias() const {
    constexpr double least = 0.1, most = 0.45, perOpposition = 0.4;
    return std::min(least + perOpposition * m_opposition, most);
}

} // namespace fauna
