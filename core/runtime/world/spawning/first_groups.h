#pragma once

#include "world/spawning/group.h"
#include "world/spawning/table.h"
#include "world/stage.h"

namespace fauna {

/// The share of a cap that the world tries to keep in view.
inline constexpr double shareInView = 0.4;

/// The groups that a region starts with: its ubiquitous rows, then draws until each cap is full. They depend
/// only on the seed, the moment and the counts, so a chunk gives the same ones however it is reached.
[[nodiscard]] std::vector<Group> firstGroupsOf(Chunk region, const Stage& stage);

} // namespace fauna
