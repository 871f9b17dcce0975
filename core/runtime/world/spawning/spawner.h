#pragma once

#include "world/herds.h"
#include "world/spawning/ledger.h"
#include "world/spawning/table.h"

namespace fauna {

/// Brings herds into the world as chunks are made and at intervals, and folds them back as they fall behind.
class Spawner {
public:
    explicit Spawner(const Stage& stage);

    /// Call it every tick; it does its work when the loaded chunks change, and every two seconds.
    void update(const Stage& stage, Herds& herds);
    /// Takes one animal off a group, and off the counts.
    void noteDeath(Group& group);

    /// All that it remembers besides what the living herds tell.
    struct State {
        Random random;
        Chunk middle;
        int reach = -1;             ///< Of the chunks last loaded, round `middle`; -1 before any were.
        std::vector<Group> waiting; ///< Draws that wait for room, at most one for each biome and category.
    };
    [[nodiscard]] State state() const;
    /// For a new spawner only. Every group must name a row of the stage's tables, unless it was placed.
    void setState(const State& state, const Stage& stage, const Herds& herds);

    [[nodiscard]] const Ledger& ledger() const { return m_ledger; }
    /// The latest few, oldest first.
    [[nodiscard]] const std::vector<RefusedSpawn>& refusals() const { return m_refusals; }

private:
    /// Where each herd's members are.
    struct Whereabouts {
        bool isLoaded = false;
        int inSight = 0;
    };

    [[nodiscard]] static std::vector<Whereabouts> survey(const Stage& stage, const Herds& herds);
    void foldFarHerds(const Stage& stage, Herds& herds);
    void stockNewChunks(const Stage& stage, Herds& herds);
    /// Folds unseen herds of a kind, furthest from `from` first, until it has that much room or none is left.
    /// It spares the last `spared` herds.
    void makeRoom(const Stage& stage, Herds& herds, int kind, int room, Place from, int spared);
    void topUp(const Stage& stage, Herds& herds, int biome, int category);
    [[nodiscard]] bool findRingSite(const Stage& stage, Group& group);
    void callIntoView(const Stage& stage, Herds& herds) const;
    void admit(const Stage& stage, Herds& herds, const Group& group, const Herds::Allowed& isAllowed);
    void refuse(const Stage& stage, const Group& group, RefusedSpawn::Cause cause);

    Ledger m_ledger;
    Random m_random;
    Chunk m_middle;
    int m_reach = -1; ///< Of the chunks last loaded, round `m_middle`.
    /// By biome and category: a draw that waits for room. Drawing again would favour small groups.
    std::map<std::array<int, 2>, Group> m_waiting;
    std::vector<RefusedSpawn> m_refusals;
};

/// The row that a spawned group came from.
[[nodiscard]] inline const SpawnRow& rowOf(const Stage& stage, const Group& group) {
    return stage.biomes[group.biome]->categories[group.category].rows[group.row];
}

} // namespace fauna
