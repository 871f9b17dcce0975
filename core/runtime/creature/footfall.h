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
[[nodiscard]] FootOffset footOffset(double phase, double dutyFactor, FootPath path = FootPath::Circle);

/// The share of a cycle by which a foot lands after the rearmost left one. Feet are numbered from rear
/// to front, left side first. If the gait has no phase for each of them, a wave runs forward along each side.
[[nodiscard]] double footPhase(const Gait& gait, int foot, int feet, int leftFeet);

/// How far through its step a foot is at `cycle`, from touchdown. It takes `beats` steps in a cycle.
[[nodiscard]] inline double stepPhase(double cycle, double footPhase, int beats = 1) {
    // A foot that lands on a frame is down in that frame, however the two were rounded.
    return fraction(cycle * beats - footPhase + 1e-9);
}

[[nodiscard]] inline bool isPlanted(double cycle, double footPhase, double dutyFactor, int beats = 1) {
    return stepPhase(cycle, footPhase, beats) < dutyFactor;
}

/// The frame that shows `cycle`.
[[nodiscard]] inline int frameAt(const Gait& gait, double cycle) {
    return floorToInt(fraction(cycle + 1e-9) * gait.frames);
}

/// The share of a cycle since its frame began. Drawn that much of a stride back, a body moves only when its
/// picture does, and planted feet hold.
[[nodiscard]] inline double sinceFrame(const Gait& gait, double cycle) {
    return fraction(cycle + 1e-9) - 1.0 * frameAt(gait, cycle) / gait.frames;
}

/// Where wings are in their beat. They rest at 0 through the glide that ends the cycle.
[[nodiscard]] inline double wingbeatAt(const Gait& gait, double cycle) {
    return std::min(cycle / (1 - gait.glide), 1.0) * gait.flaps;
}

} // namespace fauna
