#pragma once

#include "base/random.h"
#include "base/vector.h"

namespace fauna {

/// A point spread evenly over a disc about the origin.
[[nodiscard]] inline Vec2 pointInDisc(Random& random, double radius) {
    const Vec2 outwards = direction(random.unit());
    return outwards * (radius * std::sqrt(random.unit()));
}

/// A point spread evenly over the box that reaches `reach` from the origin on each axis.
[[nodiscard]] inline Vec2 pointInBox(Random& random, Vec2 reach) {
    const double x = random.between(-reach.x, reach.x);
    return {x, random.between(-reach.y, reach.y)};
}

} // namespace fauna
