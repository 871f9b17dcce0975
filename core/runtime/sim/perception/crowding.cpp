#include "sim/perception/crowding.h"

namespace fauna {

void Crowding::update(const Environment& environment, const AnimalStore& store) {
    m_walkers.clear(countOf(store.animals));
    for (const Herd& herd : store.herds)
        if (herd.isAwake && store.profileOf(herd).moves == Movement::Walk)
            for (int i = herd.first; i < herd.first + herd.count; ++i)
                m_walkers.add(i, environment.weighted(store.animals[i].position - environment.focus));
}

Vec2 Crowding::pressureOn(const Animal& animal, const Environment& environment,
                          const AnimalStore& store) const {
    constexpr double minNoticedMassShare = 0.01;
    const AnimalProfile& own = store.profileOf(animal);
    Vec2 push;
    m_walkers.forEachNear(environment.weighted(animal.position - environment.focus), [&](int index) {
        const Animal& other = store.animals[index];
        const AnimalProfile& theirs = store.profileOf(other);
        const Vec2 gap = environment.weighted(animal.position - other.position);
        const double room = std::min(own.radius + theirs.radius, maxRoom);
        const bool isNoticed = other.id != animal.id && other.mode != Movement::Fly &&
                               theirs.massKg > minNoticedMassShare * own.massKg;
        if (dot(gap, gap) >= room * room || !isNoticed)
            return;
        // Two animals on one spot part in directions that their ids give.
        const Vec2 away = gap == Vec2{} ? direction(unitOf(keyed(0, animal.id))) : normalised(gap);
        push = push + away * (1 - length(gap) / room);
    });
    return push;
}

} // namespace fauna
