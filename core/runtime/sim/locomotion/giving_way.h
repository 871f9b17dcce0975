#pragma once

#include "sim/state/herd_context.h"

// What happens when one walker bars another's way. Nothing is ever pushed, since its feet would slide.
namespace fauna {

/// Call it on each tick that `blocker` stops `mover`. The mover's priority rises. Once it is above the
/// blocker's, the blocker walks out of the way, and takes that priority with it to whoever bars it in turn.
void waitFor(const HerdContext& context, Animal& mover, Animal& blocker);

} // namespace fauna
