#pragma once

#include "sim/state/herd_context.h"

// How a walker gets where it has decided to go. It travels only along its eight facings.
namespace fauna {

/// Sets the wanted facing and speed that best take a walker along `way`, round whatever is in front of it.
/// Gives false, and asks for no speed, if it is boxed in.
bool steerWalker(const HerdContext& context, Animal& animal, Vec2 way);

/// One tick of a walker's turning, speed, step, leap and pose.
void moveWalker(const HerdContext& context, Animal& animal);

} // namespace fauna
