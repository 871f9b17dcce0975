#pragma once

#include "sim/state/animal.h"
#include "sim/state/spatial_grid.h"

namespace fauna {

/// Finds the walkers near a place, by where they are and by where they are going. It holds indices into
/// AnimalStore::animals.
struct WalkerGrid {
    static constexpr double cellSize = 32;
    /// More than the footprints that can fit in a cell, so that only a heap of overlapping ones is cut short.
    static constexpr int maxBodiesInCell = 128, maxClaimsInCell = 24;

    SpatialGrid bodies{cellSize, maxBodiesInCell};
    SpatialGrid claims{cellSize, maxClaimsInCell}; ///< By `Animal::restingPlace`.
    /// How far any footprint can be from its entry in `bodies`, until the end of this tick's moves.
    double reach = 0;
    BodySize largest; ///< The greatest of each measure.
    /// How many animals the store may hold before the grid must be rebuilt; -1 if it must be anyway, since
    /// animals have been moved or renumbered, or some were left out.
    int capacity = -1;

    /// Empties it, and makes it large enough for that many animals.
    void clear(int animals);
    /// Call it again for a walker that has begun a leap or a flight.
    void addBody(int index, const Animal& animal, const AnimalProfile& profile);
    /// Call it again for a walker that has chosen another destination.
    void addClaim(int index, const Animal& animal) { claims.add(index, animal.restingPlace().onGround()); }
};

} // namespace fauna
