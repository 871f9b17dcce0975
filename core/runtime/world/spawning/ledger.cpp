#include "world/spawning/ledger.h"

namespace fauna {

Ledger::Ledger(const Stage& stage) {
    Names known;
    for (const BiomePlan* biome : stage.biomes) {
        std::vector<int>& kinds = m_kinds.emplace_back();
        for (const Category& category : biome->categories) {
            if (indexOf(known, category.name) < 0)
                known.push_back(category.name);
            kinds.push_back(indexOf(known, category.name));
        }
    }
    m_caps.resize(known.size());
    m_alive.resize(known.size());
}

void Ledger::weighCaps(const Stage& stage, Chunk middle, int reach) {
    std::fill(m_caps.begin(), m_caps.end(), 0);
    forEachChunk(middle, reach, [&](Chunk chunk) {
        const int biome = stage.terrain.biomeOf(chunk);
        for (std::size_t category = 0; category < m_kinds[biome].size(); ++category)
            m_caps[m_kinds[biome][category]] += stage.biomes[biome]->categories[category].cap;
    });
    for (int& cap : m_caps)
        cap /= chunksInRegion;
}

Ledger::StockKey Ledger::stockOf(const Group& group) {
    const Chunk region = regionOf(group.at.chunk);
    return {region.x, region.y, group.biome, group.category, group.row};
}

int Ledger::drawnFromStock(const Group& group) const {
    const auto found = m_drawn.find(stockOf(group));
    return found != m_drawn.end() ? found->second : 0;
}

void Ledger::enter(const Group& group) {
    m_alive[kindOf(group)] += group.size;
    m_drawn[stockOf(group)] += group.size;
    m_groups.emplace(group.at.chunk, group.seed);
}

void Ledger::foldBack(const Group& group) {
    m_alive[kindOf(group)] -= group.size;
    if ((m_drawn[stockOf(group)] -= group.size) == 0)
        m_drawn.erase(stockOf(group));
    m_groups.erase({group.at.chunk, group.seed});
}

} // namespace fauna
