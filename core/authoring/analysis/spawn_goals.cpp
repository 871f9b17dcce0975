#include "analysis/spawn_goals.h"

#include "analysis/spawn_gates.h"
#include "analysis/spawn_odds.h"
#include "base/number.h"

namespace fauna {

GoalReport checkGoal(const Catalog& catalog, const BiomePlan& biome, const Goal& goal) {
    constexpr double rounding = 1e-9;
    GoalReport report;
    for (const SpeciesOdds& odds : oddsOf(catalog, biome, {goal.hour, goal.season}))
        if (odds.id == goal.species)
            report.percent = std::max(report.percent, 100 * odds.shares.of(goal.measure));
    report.isMet =
        report.percent >= goal.percent.low - rounding && report.percent <= goal.percent.high + rounding;
    report.statement = displayName(goal.species, *catalog.pack.species.at(goal.species)) + " is " +
                       formatNumber(goal.percent.low) + " to " + formatNumber(goal.percent.high) + "% of " +
                       std::string(nameOf(goal.measure)) + " at " + clockTime(goal.hour) + " in " +
                       std::string(nameOf(goal.season));
    return report;
}

Diagnostics missedGoals(const Catalog& catalog) {
    Diagnostics missed;
    for (const BiomePlan& biome : catalog.biomes)
        for (int i = 0; i < countOf(biome.source->goals); ++i)
            if (const GoalReport report = checkGoal(catalog, biome, biome.source->goals[i]); !report.isMet)
                missed.push_back({.message = "the goal \"" + report.statement + "\" is missed, at " +
                                             formatNumber(std::round(report.percent * 100) / 100) +
                                             "%; change its weight, or the goal",
                                  .path = Path{"biomes", biome.id, "goals"} / i});
    return missed;
}

} // namespace fauna
