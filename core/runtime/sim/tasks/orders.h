#pragma once

#include "sim/state/herd_context.h"

namespace fauna {

/// One tick of an animal's order. It takes the place of the animal's own decisions, and may end the order.
void obeyOrder(const HerdContext& context, Animal& animal);

/// Ends an animal's order, and lets it choose its own tasks again.
void release(const HerdContext& context, Animal& animal);

} // namespace fauna
