#pragma once

#include "world/herds.h"
#include "world/steering/buckets.h"

namespace fauna {

/// Finds how walkers press on each other.
class Crowd {
public:
    /// Takes this tick's positions.
    void update(const Herds& herds, Place origin);

    /// The push on an animal: zero if it has room, about 1 for each on top of it. The light give way to the
    /// heavy.
    [[nodiscard]] Vec2 pressureOn(const Animal& animal, const Herds& herds) const;

private:
    static constexpr double widestRoom = 48;

    Buckets m_buckets{widestRoom, 12};
    Place m_origin;
};

} // namespace fauna
