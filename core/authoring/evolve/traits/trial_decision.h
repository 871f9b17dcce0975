#pragma once

#include "evolve/traits/trial.h"
#include "evolve/traits/trial_constants.h"

namespace fauna {

[[nodiscard]] constexpr const LifeConstants& lifeConstantsOf(const TrialRole& role) {
    return role.hunts ? hunting : grazing;
}

/// One animal's decision: it looks about, pays its way, and flees, feeds or keeps with its kind.
class Trial::Decision {
public:
    Decision(Trial& trial, TrialAnimal& self)
        : m_trial(trial), m_self(self), m_role(trial.m_roles[self.role]), m_life(lifeConstantsOf(m_role)) {}
    void think();

private:
    void lookAbout();
    void payUpkeep();
    [[nodiscard]] Vec2 flockingPull() const;
    void hunt();
    void lunge();
    void graze();
    void feed();
    /// Along the nearest way that keeps to the trial area.
    void head(Vec2 way, bool runs);

    Trial& m_trial;
    TrialAnimal& m_self;
    const TrialRole& m_role;
    const LifeConstants& m_life;

    Vec2 m_fromThreats, m_flockHeading, m_toFlock, m_fromCrowd;
    int m_flockmates = 0, m_preyInSight = 0;
    bool m_isChased = false;

    TrialAnimal* m_target = nullptr;
};

} // namespace fauna
