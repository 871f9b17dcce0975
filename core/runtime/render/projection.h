#pragma once

#include "base/vector.h"
#include "raster/grid.h"

namespace fauna {

/// How the ground maps to the screen. A point (x, y, z) shows at (x, y * depthScale - z). The screen here is
/// endless, and its origin shows the ground's origin; a frame is a window on it.
struct Projection {
    double depthScale = 0.5; ///< Screen pixels down for each ground pixel south.

    [[nodiscard]] static constexpr Projection isometric() { return {0.5}; }
    [[nodiscard]] static constexpr Projection topDown() { return {1}; }

    [[nodiscard]] constexpr Pixel toScreen(Vec2 ground, double z) const {
        return {floorToInt(ground.x), floorToInt(ground.y * depthScale - z)};
    }
    /// The point that the middle of a pixel shows, if the land lies at height 0.
    [[nodiscard]] constexpr Vec2 groundUnder(Pixel at) const {
        return {at.x + 0.5, (at.y + 0.5) / depthScale};
    }
    /// Ground pixels south for each screen pixel down.
    [[nodiscard]] constexpr double southPerRow() const { return 1 / depthScale; }

    bool operator==(const Projection&) const = default;
};

} // namespace fauna
