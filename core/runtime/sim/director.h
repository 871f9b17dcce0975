#pragma once

#include "sim/spawning/spawn_budget.h"
#include "sim/state/animal_store.h"

namespace fauna {

/// Decides which herds should come towards the focus. A world without one leaves them all to wander.
class Director {
public:
    virtual ~Director() = default;

    [[nodiscard]] virtual GatheringArea gatheringArea() const = 0;
    /// Sets `Herd::isSummoned` for the spawned herds. It is called each time that the spawner has done any
    /// work.
    virtual void summonHerds(const Environment& environment, const SpawnBudget& budget,
                             AnimalStore& store) const = 0;
};

} // namespace fauna
