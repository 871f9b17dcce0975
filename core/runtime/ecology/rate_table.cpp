#include "ecology/rate_table.h"

namespace fauna {

RateTable::RateTable(const FoodWeb& web) {
    for (int i = 0; i < countOf(web.members); ++i) {
        const Member& member = web.members[i];
        m_alone.push_back({.deaths = member.death,
                           .unforcedGrowth = member.growth,
                           .growthOverCapacity = member.growth / std::max(member.capacity, minCapacity),
                           .unforcedCrowding =
                               member.crowding > 0 ? member.crowding * member.births / member.unhunted : 0});
        if (!member.hunts)
            continue;
        for (const Link& link : web.links)
            if (link.hunter == i)
                m_meals.push_back(
                    {link.prey, link.attack, link.attack * link.handling, link.attack * link.efficiency});
        m_hunters.push_back(
            {i, countOf(m_meals), 1 + member.plantShare, 2 * member.births * member.plantShare});
    }
    force({});
}

void RateTable::force(Forcing forcing) {
    const double pressure = forcing.growth / std::max(forcing.capacity, minCapacity);
    for (Alone& alone : m_alone) {
        alone.births = alone.unforcedGrowth * forcing.growth;
        alone.crowding = alone.unforcedCrowding + alone.growthOverCapacity * pressure;
    }
}

} // namespace fauna
