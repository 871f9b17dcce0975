#pragma once

#include "base/random.h"
#include "base/vector.h"

namespace fauna {

/// Smooth value noise from -1 to 1, with features one unit across.
[[nodiscard]] inline double noise(Seed seed, Vec2 at) {
    const int x = floorToInt(at.x), y = floorToInt(at.y);
    const auto ease = [](double share) { return share * share * (3 - 2 * share); };
    const auto row = [&](int line) {
        return mix(unitOf(keyed(seed, x, line)), unitOf(keyed(seed, x + 1, line)), ease(at.x - x));
    };
    return 2 * mix(row(y), row(y + 1), ease(at.y - y)) - 1;
}

} // namespace fauna
