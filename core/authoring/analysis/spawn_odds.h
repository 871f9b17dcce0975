#pragma once

#include "sim/spawning/spawn_rules.h"

// The chances of one draw from a spawn table. spawn_survey.h has the shares that a world really spawns.
namespace fauna {

/// Shares within a category, from 0 to 1.
struct Shares {
    double groups = 0, animals = 0;

    [[nodiscard]] double of(Measure measure) const { return measure == Measure::Groups ? groups : animals; }
    bool operator==(const Shares&) const = default;
};

struct SpeciesOdds {
    std::string id, category;
    Shares shares;
};

/// One entry for each species in each category of the table, in table order. One that cannot spawn has zeros.
[[nodiscard]] std::vector<SpeciesOdds> oddsOf(const Catalog& catalog, const BiomePlan& biome, Moment moment);

/// Adds up shares that are given by row, in the order of `oddsOf`.
[[nodiscard]] std::vector<SpeciesOdds> bySpecies(const Catalog& catalog, const BiomePlan& biome,
                                                 const std::vector<Shares>& byRow);

/// One entry for each row of the table.
[[nodiscard]] std::vector<Shares> oddsByRow(const BiomePlan& biome, Moment moment);

/// A row of the table with its category. `index` must be one of the table's.
[[nodiscard]] std::pair<const Category&, const SpawnRow&> rowAt(const BiomePlan& biome, int index);

/// A positive number, rounded to four figures and kept within the range of a weight.
[[nodiscard]] double asWeight(double number);

/// The weight that gives a row that share of one draw. Nothing if no weight does: the row is shut out,
/// or has no rival, or the share is 1.
[[nodiscard]] std::optional<double> weightFor(const BiomePlan& biome, int row, Measure measure, double share,
                                              Moment moment);

/// What a species got from a run of the spawner's own draws.
struct Tally {
    SpeciesOdds expected;
    std::int64_t groups = 0, animals = 0;
};

/// `count` draws in each category, in the order of `oddsOf`.
[[nodiscard]] std::vector<Tally> rollOf(const Catalog& catalog, const BiomePlan& biome, Moment moment,
                                        int count, Seed seed);

/// Each species' share of its category's groups, averaged over the hours and seasons. It leaves out those
/// that never spawn.
[[nodiscard]] std::map<std::string, double> yearRoundOdds(const Catalog& catalog, const BiomePlan& biome);

/// The hours at which the periods start, from midnight, and 24.
inline constexpr std::array periodEdges{0.0, 4.5, 6.0, 20.0, 22 + 5 / 60.0, 24.0};

} // namespace fauna
