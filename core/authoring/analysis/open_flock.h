#pragma once

#include "analysis/flock_order.h"
#include "sim/world.h"

namespace fauna {

/// Sixty fliers or swimmers in a world of open water, where nothing disturbs them and none can land.
class OpenFlock {
public:
    /// Takes up an edit, or another species. After an edit the flock carries on from where it is if it can,
    /// so its past still counts. It is empty if the species does not flock.
    void follow(const Catalog& catalog, const std::string& speciesId);
    void advance(int ticks);

    /// With their positions from the middle of the world.
    [[nodiscard]] std::vector<Boid> boids() const;
    [[nodiscard]] FlockOrder order() const { return orderOf(boids()); }

private:
    std::string m_speciesId;
    std::optional<World> m_world;
};

} // namespace fauna
