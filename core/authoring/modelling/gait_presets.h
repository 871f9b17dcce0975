#pragma once

#include "pack/gait.h"

namespace fauna {

/// Well-known gaits by id. Those with foot phases fit only that many feet.
[[nodiscard]] const IdMap<Gait>& gaitPresets();

/// Gives a gait all of a preset. It keeps its name, and its frames unless the preset needs its own.
void applyPreset(Gait& gait, const Gait& preset);

} // namespace fauna
