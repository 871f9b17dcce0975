#pragma once

#include "sim/state/herd_context.h"

namespace fauna {

/// Sets the wanted facing and speed that best take a walker along `way`, round whatever is in front of it.
/// Gives false, and asks for no speed, if the land boxes it in. If other walkers hold it up in a narrow way,
/// it heads straight for them in the end, so that they give way.
bool steerWalker(const HerdContext& context, Animal& animal, Vec2 way);

} // namespace fauna
