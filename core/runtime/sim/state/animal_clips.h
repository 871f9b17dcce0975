#pragma once

#include "sim/state/animal.h"
#include "sim/state/carcass.h"

// Which clip an animal or a carcass is showing.
namespace fauna {

struct ClipFrame {
    int clip = 0; ///< An index into `clipsOf`.
    int frame = 0;
    /// Otherwise the animal shows its gait at its own stride, or a pose, and `clip` is only the nearest name
    /// for that.
    bool isExact = true;
};

[[nodiscard]] ClipFrame clipFrameOf(const Animal& animal, const AnimalProfile& profile);

/// A carcass flashes as if it were hurt, plays its death, and then keeps the last frame.
[[nodiscard]] ClipFrame clipFrameOf(const Carcass& carcass, const AnimalProfile& profile);

/// The z at which a carcass is drawn. One that died in the air falls.
[[nodiscard]] double heightOf(const Carcass& carcass, const AnimalProfile& profile);

/// The loop that an animal plays in one of `posesOf`; -1 if it only holds the pose.
[[nodiscard]] int loopInPose(const AnimalProfile& profile, int pose);

/// Moves an animal's playhead on by a tick. A loop starts from its first frame once the animal has come to
/// rest or has taken the loop's pose, which is where that frame leaves off.
void advancePlayhead(Animal& animal, const AnimalProfile& profile);

} // namespace fauna
