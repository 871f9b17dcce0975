#pragma once

#include "sim/state/herd_context.h"

// How a herd's goal moves. Its members do their tasks round that goal.
namespace fauna {

/// Every few seconds, a walking herd picks new ground: across the shore if it is time, towards
/// greener grass if it migrates, towards the gathering area if it is summoned, or else somewhere nearby that
/// it likes.
void updateWalkingGoal(const HerdContext& context);

/// The goal of a flock or a school glides along a gently curving path.
void updateFlockGoal(const HerdContext& context);

/// The way for a swimmer to turn from the shore, or a flier from the map's edge; nothing if the way ahead is
/// as open as any. It tries `side` first, which is negative for anticlockwise, so that it does not dither
/// between the two.
[[nodiscard]] std::optional<Vec2> wayFromShore(const HerdContext& context, const Animal& animal,
                                               Place position, Vec2 heading, int side);

} // namespace fauna
