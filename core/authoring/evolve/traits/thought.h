#pragma once

#include "evolve/traits/economy.h"
#include "evolve/traits/trial.h"

namespace fauna {

[[nodiscard]] constexpr const Livelihood& livelihoodOf(const Role& role) {
    return role.hunts ? hunting : grazing;
}

/// One entrant's decision: it looks about, pays its way, and flees, feeds or keeps with its kind.
class Trial::Thought {
public:
    Thought(Trial& trial, Entrant& self)
        : m_trial(trial), m_self(self), m_role(trial.m_roles[self.role]), m_life(livelihoodOf(m_role)) {}
    void think();

private:
    void lookAbout();
    void payUpkeep();
    [[nodiscard]] Vec2 flockingPull() const;
    void hunt();
    void lunge();
    void graze();
    void feed();
    /// Along the nearest way that keeps to the paddock.
    void head(Vec2 way, bool runs);

    Trial& m_trial;
    Entrant& m_self;
    const Role& m_role;
    const Livelihood& m_life;

    Vec2 m_fromThreats, m_flockHeading, m_toFlock, m_fromCrowd;
    int m_flockmates = 0, m_preyInSight = 0;
    bool m_isChased = false;

    Entrant* m_quarry = nullptr;
};

} // namespace fauna
