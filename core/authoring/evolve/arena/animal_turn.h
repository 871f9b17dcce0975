#pragma once

#include "evolve/arena/arena.h"

namespace fauna {

/// One animal's part of a step: its program, what that does to the arena, and its upkeep.
class Arena::Turn {
public:
    Turn(Arena& arena, ArenaAnimal& animal);
    void take();

private:
    /// True if that ends the turn.
    bool carryOut(Machine::Call call);
    // These say whether they worked.
    bool move();
    bool eat();
    bool spawn();
    void give(double amount);
    [[nodiscard]] std::vector<ArenaAnimal*> neighbours() const;
    [[nodiscard]] std::optional<Pixel> ahead() const {
        return m_arena.beside(m_self.at, arenaHeadings[m_self.heading]);
    }
    [[nodiscard]] bool isOpenAhead() const;

    Arena& m_arena;
    ArenaAnimal& m_self;
    LineageStats& m_stats; ///< It lasts while the animal lives.
};

} // namespace fauna
