#pragma once

#include "base/vector.h"
#include "raster/image.h"

#include <functional>

namespace fauna {

struct Ripple {
    double spread = 0; ///< From 0 to 1, after which it starts again.
    Vec2 travel = {};  ///< The way that the body moves on screen, which leaves a wake; zero at rest.
};

/// Removes the pixels of a sprite that are under water, and draws a ripple where the rest meets the surface.
[[nodiscard]] Image cutAtWaterline(const Image& sprite, const std::function<bool(Pixel)>& isUnder,
                                   Ripple ripple);

} // namespace fauna
