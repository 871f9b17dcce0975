#pragma once

#include "sim/state/animal_store.h"
#include "sim/state/spatial_grid.h"

namespace fauna {

/// Measures how closely walkers press on each other.
class Crowding {
public:
    /// Takes this tick's positions.
    void update(const Environment& environment, const AnimalStore& store);

    /// The push on a walker, away from those that crowd it. It is zero if the walker has room, and about 1
    /// long for each animal that stands right on top of it. A heavy animal does not notice a very light one.
    [[nodiscard]] Vec2 pressureOn(const Animal& animal, const Environment& environment,
                                  const AnimalStore& store) const;

private:
    /// No two animals want more ground pixels than this between them.
    static constexpr double maxRoom = 48;

    SpatialGrid m_walkers{maxRoom, 12};
};

} // namespace fauna
