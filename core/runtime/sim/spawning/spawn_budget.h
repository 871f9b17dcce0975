#pragma once

#include "sim/state/environment.h"
#include "sim/state/spawn_group.h"

#include <map>
#include <set>

namespace fauna {

/// Counts the living spawned animals against the caps of the loaded chunks and the stocks of regions. It
/// keeps nothing for a region with no living animals, so it does not grow with the ground covered.
///
/// Categories of the same name in different biomes share one cap. Each such name is a pool, numbered from 0.
class SpawnBudget {
public:
    explicit SpawnBudget(const Environment& environment);

    [[nodiscard]] int poolOf(const SpawnGroup& group) const { return m_pools[group.biome][group.category]; }
    [[nodiscard]] int poolCount() const { return countOf(m_caps); }

    /// Sets the caps for the chunks within `reach` of `middle`. Each brings its share of its own biome's
    /// caps.
    void updateCaps(const Environment& environment, Chunk middle, int reach);
    [[nodiscard]] int cap(int pool) const { return m_caps[pool]; }
    /// How many more animals the cap allows. It is negative if the cap has shrunk below those alive.
    [[nodiscard]] int room(int pool) const { return m_caps[pool] - m_alive[pool]; }

    /// How many living animals came from the same row and region as this group.
    [[nodiscard]] int takenFromStock(const SpawnGroup& group) const;
    [[nodiscard]] bool isAlive(const SpawnGroup& group) const {
        return m_groups.contains({group.at.chunk, group.seed});
    }

    void add(const SpawnGroup& group);
    /// Takes a group off the counts, which puts its animals back into their region's stock.
    void remove(const SpawnGroup& group);

private:
    /// A region's x and y, and then a biome, a category and a row.
    using StockKey = std::array<int, 5>;
    [[nodiscard]] StockKey stockOf(const SpawnGroup& group) const;

    /// A designer cannot see where regions meet on a map, so all of one draws on a single stock.
    bool m_hasOneStock;
    std::vector<std::vector<int>> m_pools; ///< By biome and category.
    std::vector<int> m_caps, m_alive;      ///< By pool.
    std::map<StockKey, int> m_taken;
    std::set<std::pair<Chunk, Seed>> m_groups;
};

} // namespace fauna
