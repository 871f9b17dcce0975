#pragma once

#include "catalog/catalog.h"

namespace fauna {

struct GoalReport {
    bool isMet = false;
    double percent = 0;    ///< What the table gives now.
    std::string statement; ///< "Wolf is 3 to 7% of groups at 00:00 in summer".
};

[[nodiscard]] GoalReport checkGoal(const Catalog& catalog, const BiomePlan& biome, const Goal& goal);

/// An error for each goal of the pack that is missed.
[[nodiscard]] Diagnostics missedGoals(const Catalog& catalog);

} // namespace fauna
