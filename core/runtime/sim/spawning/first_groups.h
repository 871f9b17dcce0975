#pragma once

#include "sim/spawning/spawn_rules.h"
#include "sim/state/environment.h"
#include "sim/state/spawn_group.h"

namespace fauna {

/// The groups that a region starts with: one for each ubiquitous row, and then draws until each cap is full.
/// They depend only on the seed, the moment and the population counts, so a chunk gives the same ones however
/// the player reaches it. `region` is the region's middle chunk.
[[nodiscard]] std::vector<SpawnGroup> firstGroupsOf(Chunk region, const Environment& environment);

} // namespace fauna
