#pragma once

#include "sim/locomotion/flock_locomotion.h"

namespace fauna {

/// Moves the goal of a flock or a school, and lets each member whose turn it is decide whether to flee, hunt,
/// perch or cruise on. It sets their steering and wanted speed; `moveFlock` moves them.
void updateFlockTasks(const HerdContext& context, FlockWorkspace& workspace);

} // namespace fauna
