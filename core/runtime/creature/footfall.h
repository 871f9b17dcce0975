#pragma once

#include "pack/gait.h"

namespace fauna {

/// Where one foot is in its step, relative to its rest position under the hip.
struct FootOffset {
    double forward = 0; ///< In strokes: +0.5 at touchdown, -0.5 at lift-off.
    double lift = 0;    ///< In step heights: 0 on the ground, 1 at mid-swing.
};

/// Places a foot at `phase` in [0, 1), where 0 is touchdown.
///
/// A planted foot moves back at constant speed, so it does not slide if the body
/// advances one stroke per stance. `dutyFactor` must lie in (0, 1); `compile` checks it.
[[nodiscard]] FootOffset footOffset(double phase, double dutyFactor);

/// The share of a cycle by which a foot lands after the rearmost left one. Feet are numbered from rear
/// to front, left side first. If the gait has no phase for each of them, a wave runs forward along each side.
[[nodiscard]] double footPhase(const Gait& gait, int foot, int feet, int leftFeet);

/// Whether a foot with that phase is on the ground at `cycle`.
[[nodiscard]] inline bool isPlanted(double cycle, double phase, double dutyFactor) {
    return fraction(cycle - phase) < dutyFactor;
}

} // namespace fauna
