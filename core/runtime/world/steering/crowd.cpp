#include "world/steering/crowd.h"

namespace fauna {

void Crowd::update(const Herds& herds, Place origin) {
    m_origin = origin;
    m_buckets.clear(countOf(herds.animals));
    for (const Herd& herd : herds.herds)
        if (herd.isAwake && herds.bodies[herd.firstBody].moves == Movement::Walk)
            for (int i = herd.first; i < herd.first + herd.count; ++i)
                m_buckets.add(i, apparent(herds.animals[i].position - origin));
}

Vec2 Crowd::pressureOn(const Animal& animal, const Herds& herds) const {
    constexpr double ignoredBelow = 0.01;
    const Body& body = herds.bodies[animal.body];
    Vec2 push;
    m_buckets.forEachNear(apparent(animal.position - m_origin), [&](int index) {
        const Animal& other = herds.animals[index];
        const Body& theirs = herds.bodies[other.body];
        const Vec2 away = apparent(animal.position - other.position);
        const double room = std::min(body.radius + theirs.radius, widestRoom);
        if (dot(away, away) < room * room && other.id != animal.id &&
            theirs.massKg > ignoredBelow * body.massKg)
            push = push + (away == Vec2{} ? direction(unitOf(keyed(0, animal.id))) : normalised(away)) *
                              (1 - length(away) / room);
    });
    return push;
}

} // namespace fauna
