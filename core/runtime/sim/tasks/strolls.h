#pragma once

#include "sim/state/herd_context.h"

// A stroll is a short, straight walk along one of the eight facings. All aimless walking is made of strolls,
// which is what keeps turns few.
namespace fauna {

/// How much a stroll is meant to bring a walker back to its herd.
enum class Homing { Slight, Strong };

/// Sends a task on the best stroll of about `distance` ground pixels. It favours the present facing, the
/// herd's goal and heading, liked ground, trails, and places with room. Gives nothing if no way is worth
/// taking.
[[nodiscard]] std::optional<Task> strolling(const HerdContext& context, Animal& animal, double distance,
                                            Homing homing, const Task& task);

/// Sends a task straight along a facing.
[[nodiscard]] Task goingStraight(Facing facing, double distance, const Animal& animal,
                                 const AnimalProfile& profile, Task task);

} // namespace fauna
