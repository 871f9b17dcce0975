#include "director/view_director.h"

namespace fauna {

ViewDirector::ViewDirector(Vec2 viewReach, double southPerHeight)
    : m_area{.reach = viewReach, .shareOfCap = 0.4, .southPerHeight = southPerHeight} {}

void ViewDirector::summonHerds(const Environment& environment, const SpawnBudget& budget,
                               AnimalStore& store) const {
    std::vector<int> inView(budget.poolCount());
    for (const Animal& animal : store.animals) {
        const SpawnGroup& group = store.herds[animal.herd].group;
        if (group.isSpawned() && isWithin(animal.position - environment.focus, m_area.reach))
            ++inView[budget.poolOf(group)];
    }

    const double chunksAcross = 2.0 * environment.reach + 1;
    const double regionsLoaded = chunksAcross * chunksAcross / chunksInRegion;
    const auto distanceOf = [&](const Herd& herd) { return length(herd.goal - environment.focus); };
    std::vector<Herd*> nearest(budget.poolCount());
    for (Herd& herd : store.herds) {
        if (!herd.group.isSpawned())
            continue;
        const int pool = budget.poolOf(herd.group);
        herd.isSummoned = inView[pool] <= m_area.shareOfCap * budget.cap(pool) / regionsLoaded;
        if (nearest[pool] == nullptr || distanceOf(herd) < distanceOf(*nearest[pool]))
            nearest[pool] = &herd;
    }
    // The nearest herd of each category is always summoned, so that they cannot all wander off at once.
    for (Herd* herd : nearest)
        if (herd != nullptr)
            herd->isSummoned = true;
}

} // namespace fauna
