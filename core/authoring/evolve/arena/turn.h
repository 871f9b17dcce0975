#pragma once

#include "evolve/arena/arena.h"

namespace fauna {

/// One animal's part of a step: its program, what that does to the arena, and its upkeep.
class Arena::Turn {
public:
    Turn(Arena& arena, Dweller& dweller);
    void take();

private:
    /// True if that ends the turn.
    bool carryOut(Machine::Call call);
    // These say whether they worked.
    bool move();
    bool eat();
    bool spawn();
    void give(double amount);
    [[nodiscard]] std::vector<Dweller*> neighbours() const;
    [[nodiscard]] std::optional<Pixel> ahead() const {
        return m_arena.beside(m_self.at, arenaHeadings[m_self.heading]);
    }
    [[nodiscard]] bool isOpenAhead() const;

    Arena& m_arena;
    Dweller& m_self;
    Deeds& m_deeds; ///< It lasts while the animal lives.
};

} // namespace fauna
