#include "analysis/spawn_goals.h"

#include "analysis/spawn_gates.h"
#include "base/number.h"

namespace fauna {

GoalReport checkGoal(const Catalog& catalog, const BiomePlan& biome, const Goal& goal,
                     const SpawnedRows& spawned) {
    constexpr double rounding = 1e-9;
    GoalReport report;
    for (const SpeciesOdds& odds : bySpecies(catalog, biome, spawned))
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

Diagnostics missedGoals(const Catalog& catalog, const std::atomic_bool& cancelled) {
    SpawnSurvey survey;
    Diagnostics missed;
    for (const BiomePlan& biome : catalog.biomes)
        for (int i = 0; i < countOf(biome.source->goals) && !cancelled; ++i) {
            const Goal& goal = biome.source->goals[i];
            const GoalReport report =
                checkGoal(catalog, biome, goal, survey.measure(catalog, biome, momentOf(goal), cancelled));
            if (!report.isMet)
                missed.push_back({.message = "the goal \"" + report.statement + "\" is missed, at " +
                                             formatNumber(std::round(report.percent * 10) / 10) +
                                             "%; change its weight, or the goal",
                                  .path = Path{"biomes", biome.id, "goals"} / i});
        }
    return missed;
}

} // namespace fauna
