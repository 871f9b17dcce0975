#pragma once

#include "sim/spawning/new_herd.h"
#include "sim/spawning/spawn_budget.h"
#include "sim/spawning/spawn_rules.h"

namespace fauna {

/// Keeps the loaded land stocked. It adds herds as chunks are loaded, tops the caps up at intervals, and
/// despawns herds that are left behind. It never touches a placed herd.
class Spawner {
public:
    explicit Spawner(const Environment& environment);

    /// Call it every tick. It does its work when the loaded chunks change and every two seconds, and then
    /// gives true.
    bool update(const Environment& environment, AnimalStore& store);
    /// The part of `update` that stocks new chunks and empties old ones. Gives false if they have not
    /// changed.
    bool followFocus(const Environment& environment, AnimalStore& store);
    /// Takes one animal off a group, and off the budget.
    void takeOneFrom(SpawnGroup& group);
    /// Makes a group a placed one, which the spawner no longer counts or removes.
    void disown(SpawnGroup& group);

    /// All that it remembers besides what the living herds tell.
    struct State {
        Random random;
        Chunk middle;
        int reach = -1; ///< Of the chunks last loaded, round `middle`; -1 before any were.
        std::vector<SpawnGroup>
            waiting; ///< Draws that wait for room, at most one for each biome and category.
    };
    [[nodiscard]] State state() const;
    /// For a new spawner only. Every spawned group must name a row of the environment's spawn tables.
    void setState(const State& state, const Environment& environment, const AnimalStore& store);

    [[nodiscard]] const SpawnBudget& budget() const { return m_budget; }
    /// The latest few, oldest first.
    [[nodiscard]] const std::vector<RefusedSpawn>& refusals() const { return m_refusals; }

private:
    void despawnStaleHerds(const Environment& environment, AnimalStore& store);
    void stockNewChunks(const Environment& environment, AnimalStore& store);
    /// Despawns herds of a pool, furthest from `from` first, until it has that much room or no more may go.
    /// It spares the last `spared` herds of the store.
    void makeRoom(const Environment& environment, AnimalStore& store, int pool, int room, Place from,
                  int spared);
    void topUp(const Environment& environment, AnimalStore& store, int biome, int category);
    /// The draw that waits for room in a category if it may still spawn, or else a new one. It has no site
    /// yet.
    [[nodiscard]] SpawnGroup nextDraw(const Environment& environment, const OpenRows& table, int biome,
                                      int category);
    /// A site that is loaded and suits the group's row, outside the no-spawn area.
    [[nodiscard]] std::optional<Place> findTopUpSite(const Environment& environment, const SpawnGroup& group);
    [[nodiscard]] int stockLeftFor(const Environment& environment, const SpawnGroup& group) const;
    /// Adds as much of a group as its stock allows.
    void admit(const Environment& environment, AnimalStore& store, const SpawnGroup& group,
               const PlaceTest& isAllowed);
    void recordRefusal(const RefusedSpawn& refusal);

    SpawnBudget m_budget;
    Random m_random;
    Chunk m_middle;
    int m_reach = -1; ///< Of the chunks last loaded, round `m_middle`.
    /// By biome and category: a draw that waits for room. Drawing again would favour small groups.
    std::map<std::array<int, 2>, SpawnGroup> m_waiting;
    std::vector<RefusedSpawn> m_refusals;
};

/// The row that a spawned group came from.
[[nodiscard]] inline const SpawnRow& rowOf(const Environment& environment, const SpawnGroup& group) {
    assert(group.isSpawned());
    return environment.biomes[group.biome]->categories[group.category].rows[group.row];
}

} // namespace fauna
