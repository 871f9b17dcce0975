#pragma once

#include "sim/state/herd_context.h"

namespace fauna {

/// What a walker does once its last task is over. It considers the activities by their priority in the
/// activity table, and takes the first that it is inclined to and able to do.
[[nodiscard]] Task chooseTask(const HerdContext& context, Animal& animal);

} // namespace fauna
