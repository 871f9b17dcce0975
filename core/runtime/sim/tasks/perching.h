#pragma once

#include "sim/state/herd_context.h"

namespace fauna {

/// Sends a flier to a flower, or down to land with its flock, if it is time and there is a place nearby.
void considerPerching(const HerdContext& context, Animal& animal);

} // namespace fauna
