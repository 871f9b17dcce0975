#pragma once

#include "analysis/spawn_gates.h"
#include "analysis/spawn_survey.h"

namespace fauna {

/// Compares what a row really spawns with its chance in one draw, and names the causes of any gap. The row
/// must be open. `isCutting` is set if there is a gap, and the field is that of its first cause.
[[nodiscard]] GateReport explainShare(const BiomePlan& biome, int row, Moment moment,
                                      const SpawnedRows& spawned);

} // namespace fauna
