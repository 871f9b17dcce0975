#pragma once

#include "creature/facing.h"
#include "map/place.h"
#include "sim/state/ticks.h"

namespace fauna {

/// What is left of an animal that has died. It plays its death, lies while it is eaten, and then fades.
struct Carcass {
    static constexpr int lifeTicks = 40 * ticksPerSecond;
    static constexpr int fadeTicks = 90; ///< The last of its ticks.

    Place position;
    double z = 0;    ///< Of the ground or water on which it comes to rest.
    int profile = 0; ///< An index into AnimalStore::profiles.
    Facing facing = Facing::East;
    int ticksLeft = 0;
    std::uint32_t id = 0; ///< The animal's.
    int age = 0;          ///< In ticks.
    double fall = 0;      ///< How far above `z` it died, in pixels.
    double eaten = 0;     ///< From 0 to 1.

    /// Whether it is worth a scavenger's walk.
    [[nodiscard]] bool hasMeat() const { return eaten < 1 && ticksLeft > 3 * fadeTicks; }
};

} // namespace fauna
