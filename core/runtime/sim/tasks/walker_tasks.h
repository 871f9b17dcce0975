#pragma once

#include "sim/state/herd_context.h"

namespace fauna {

/// If it is a living walker's turn to decide: reacts to threats, carries its task forward, chooses another
/// when that ends, and steers. It sets where the animal wants to go; `moveWalker` takes it there.
void updateWalkerTask(const HerdContext& context, Animal& animal);

} // namespace fauna
