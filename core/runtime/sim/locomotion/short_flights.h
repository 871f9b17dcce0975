#pragma once

#include "sim/state/herd_context.h"

// How a walker that can also fly takes off, flies straight to its task's destination, and lands there.
namespace fauna {

/// It reserves its landing place. If another walker holds that, it stays where it is and pauses.
void tryToTakeOff(const HerdContext& context, Animal& animal);

/// One tick in the air. On landing, the animal has arrived.
void continueFlight(const HerdContext& context, Animal& animal);

} // namespace fauna
