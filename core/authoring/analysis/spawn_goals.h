#pragma once

#include "analysis/spawn_survey.h"

namespace fauna {

struct GoalReport {
    bool isMet = false;
    double percent = 0;    ///< What the world spawns now.
    std::string statement; ///< "Wolf is 3 to 7% of groups at 00:00 in summer".
};

[[nodiscard]] inline Moment momentOf(const Goal& goal) {
    return {goal.hour, goal.season};
}

/// `spawned` is for the goal's moment.
[[nodiscard]] GoalReport checkGoal(const Catalog& catalog, const BiomePlan& biome, const Goal& goal,
                                   const SpawnedRows& spawned);

/// An error for each goal of the pack that is missed.
[[nodiscard]] Diagnostics missedGoals(const Catalog& catalog, const std::atomic_bool& cancelled = false);

} // namespace fauna
