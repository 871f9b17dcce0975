#pragma once

#include "catalog/palette_plan.h"
#include "creature/facing.h"
#include "pack/touch_up.h"
#include "raster/image.h"

namespace fauna {

[[nodiscard]] constexpr Facing facingOf(DrawnFacing facing) {
    return std::array{Facing::East, Facing::SouthEast, Facing::South, Facing::NorthEast,
                      Facing::North}[indexOf(facing)];
}

/// A sprite that was drawn at `scale`, with a touch-up over it. A letter that stands for no ink does nothing.
[[nodiscard]] Image touchedUp(const Image& sprite, double scale, const TouchUp& touchUp,
                              const PalettePlan& palette);

} // namespace fauna
