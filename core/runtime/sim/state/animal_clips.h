#pragma once

#include "sim/state/animal.h"

// Which clip an animal or a carcass is showing. It follows from their state, so the simulation keeps no
// playhead.
namespace fauna {

struct ClipFrame {
    int clip = -1; ///< An index into `clipsOf`.
    int frame = 0;
};

/// Nothing while the animal shows a gait or a plain pose, or is on its way into or out of one.
[[nodiscard]] std::optional<ClipFrame> clipFrameOf(const Animal& animal, const AnimalProfile& profile,
                                                   std::int64_t tick);

/// A carcass plays its death, and then keeps the last frame.
[[nodiscard]] ClipFrame clipFrameOf(const Carcass& carcass, const AnimalProfile& profile);

} // namespace fauna
