#include "sim/spawning/spawn_budget.h"

namespace fauna {

SpawnBudget::SpawnBudget(const Environment& environment) : m_hasOneStock(environment.map.isFinite()) {
    Names poolNames;
    for (const BiomePlan* biome : environment.biomes) {
        std::vector<int>& pools = m_pools.emplace_back();
        for (const Category& category : biome->categories) {
            if (indexOf(poolNames, category.name) < 0)
                poolNames.push_back(category.name);
            pools.push_back(indexOf(poolNames, category.name));
        }
    }
    m_caps.resize(poolNames.size());
    m_alive.resize(poolNames.size());
}

void SpawnBudget::updateCaps(const Environment& environment, Chunk middle, int reach) {
    std::fill(m_caps.begin(), m_caps.end(), 0);
    forEachChunk(middle, reach, [&](Chunk chunk) {
        const std::vector<int> biomes = environment.map.biomesOf(chunk);
        for (const int biome : biomes)
            for (std::size_t category = 0; category < m_pools[biome].size(); ++category)
                m_caps[m_pools[biome][category]] +=
                    environment.biomes[biome]->categories[category].cap / countOf(biomes);
    });
    for (int& cap : m_caps)
        cap /= chunksInRegion;
}

SpawnBudget::StockKey SpawnBudget::stockOf(const SpawnGroup& group) const {
    const Chunk region = m_hasOneStock ? Chunk{} : regionOf(group.at.chunk);
    return {region.x, region.y, group.biome, group.category, group.row};
}

int SpawnBudget::takenFromStock(const SpawnGroup& group) const {
    const auto found = m_taken.find(stockOf(group));
    return found != m_taken.end() ? found->second : 0;
}

void SpawnBudget::add(const SpawnGroup& group) {
    assert(group.isSpawned() && group.size > 0);
    m_alive[poolOf(group)] += group.size;
    m_taken[stockOf(group)] += group.size;
    m_groups.emplace(group.at.chunk, group.seed);
}

void SpawnBudget::remove(const SpawnGroup& group) {
    const auto taken = m_taken.find(stockOf(group));
    assert(taken != m_taken.end() && taken->second >= group.size);
    m_alive[poolOf(group)] -= group.size;
    taken->second -= group.size;
    if (taken->second == 0)
        m_taken.erase(taken);
    m_groups.erase({group.at.chunk, group.seed});
}

} // namespace fauna
