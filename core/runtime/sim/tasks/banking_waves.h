#pragma once

#include "sim/locomotion/flock_locomotion.h"

namespace fauna {

/// Now and then a bird banks, and its neighbours copy it, so that a dark wave runs across the flock
/// (Hemelrijk 2015). This starts such waves and passes them on.
void updateBankingWave(const HerdContext& context, FlockWorkspace& workspace);

} // namespace fauna
