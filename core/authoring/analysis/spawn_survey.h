#pragma once

#include "analysis/spawn_odds.h"

#include <atomic>
#include <mutex>

namespace fauna {

/// What the world really spawns from one row of a table.
struct SpawnedRow {
    Shares shares;
    double suitableLand = 0; ///< The share of the biome on which it can spawn, from 0 to 1.
};

/// By the rows of a biome's table.
using SpawnedRows = std::vector<SpawnedRow>;

/// Measures the shares that a world really spawns, by running the world's own spawner on a long walk at 30
/// pixels a second. The same table always gives the same result, to within about a point of the truth.
///
/// A category takes a few tenths of a second, so it remembers each by all that decides its result. Any
/// thread may use it.
class SpawnSurvey {
public:
    /// The result means nothing if it was cancelled.
    [[nodiscard]] SpawnedRows measure(const Catalog& catalog, const BiomePlan& biome, Moment moment,
                                      const std::atomic_bool& cancelled = false);
    /// What `measure` would give, if that needs no walk.
    [[nodiscard]] std::optional<SpawnedRows> recall(const Catalog& catalog, const BiomePlan& biome,
                                                    Moment moment) const;

    struct Solution {
        std::optional<double> weight; ///< Nothing if no weight gives the share.
        double nearestShare = 0;      ///< The nearest that any weight came.
    };
    /// The weight, to four figures, at which a row spawns that share of its category.
    [[nodiscard]] Solution solve(const Catalog& catalog, const BiomePlan& biome, int row, Measure measure,
                                 double share, Moment moment, const std::atomic_bool& cancelled = false);

private:
    /// By the rows of the category.
    [[nodiscard]] SpawnedRows measureCategory(const Catalog& catalog, const BiomePlan& biome,
                                              std::size_t category, Moment moment,
                                              const std::atomic_bool& cancelled);
    [[nodiscard]] std::optional<SpawnedRows> recallCategory(const std::string& key) const;

    mutable std::mutex m_mutex;
    std::map<std::string, SpawnedRows> m_results;
};

/// Whether a survey must find the same for two versions of a biome.
[[nodiscard]] bool spawnsTheSame(const Catalog& catalog, const BiomePlan& biome, const Catalog& otherCatalog,
                                 const BiomePlan& other, Moment moment);

/// In the order of `oddsOf`.
[[nodiscard]] std::vector<SpeciesOdds> bySpecies(const Catalog& catalog, const BiomePlan& biome,
                                                 const SpawnedRows& rows);

} // namespace fauna
