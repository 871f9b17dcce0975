#pragma once

#include "world/spawning/group.h"
#include "world/stage.h"

#include <map>
#include <set>

namespace fauna {

/// Counts the spawned animals that are alive, against the caps of the loaded chunks and the stocks of
/// regions. It keeps nothing for a region with none out, so it does not grow with the ground covered.
class Ledger {
public:
    explicit Ledger(const Stage& stage);

    /// Biomes share a category by its name. Caps and counts go by this number.
    [[nodiscard]] int kindOf(const Group& group) const { return m_kinds[group.biome][group.category]; }
    [[nodiscard]] int kinds() const { return countOf(m_caps); }

    /// Each loaded chunk brings its share of its own biome's caps. Call it when they change.
    void weighCaps(const Stage& stage, Chunk middle, int reach);
    [[nodiscard]] int cap(int kind) const { return m_caps[kind]; }
    [[nodiscard]] int room(int kind) const { return m_caps[kind] - m_alive[kind]; }
    /// How many of the group's row its region has out.
    [[nodiscard]] int drawnFromStock(const Group& group) const;
    [[nodiscard]] bool isAlive(const Group& group) const {
        return m_groups.contains({group.at.chunk, group.seed});
    }

    void enter(const Group& group);
    /// Its animals go back into their region's stock.
    void foldBack(const Group& group);

private:
    using StockKey = std::array<int, 5>;
    [[nodiscard]] static StockKey stockOf(const Group& group);

    std::vector<std::vector<int>> m_kinds; ///< By biome and category.
    std::vector<int> m_caps, m_alive;
    std::map<StockKey, int> m_drawn;
    std::set<std::pair<Chunk, Seed>> m_groups;
};

} // namespace fauna
