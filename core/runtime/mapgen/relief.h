#pragma once

#include "base/random.h"
#include "base/vector.h"
#include "pack/biome.h"

namespace fauna {

/// The height of endless land before it is cut into levels, from about 0 to about 1. Positions are in tile
/// space.
class Relief {
public:
    Relief(const Biome& biome, Seed seed)
        : m_seed(seed), m_hills(biome.hills), m_islandSpacing(biome.islandSpacing) {}

    /// Its hills or islands, with any rivers' valleys cut into them.
    [[nodiscard]] double elevation(Vec2 at) const;
    /// From a point to the middle of the nearest line that a river would follow, in tiles.
    [[nodiscard]] double riverDistance(Vec2 at) const;
    /// From now on the land is no higher than `bankElevation` at `halfWidth` tiles from the middle of a
    /// river.
    void carveRivers(double halfWidth, double bankElevation);

private:
    [[nodiscard]] double slopes(Vec2 at) const;
    [[nodiscard]] double mesas(Vec2 at) const;
    [[nodiscard]] double islands(Vec2 at) const;

    Seed m_seed;
    Hills m_hills;
    int m_islandSpacing;              ///< In tiles; 0 for no islands.
    std::optional<double> m_riverBed; ///< The elevation in the middle of a river, if there are any.
};

} // namespace fauna
