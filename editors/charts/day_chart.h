#pragma once

#include "analysis/spawn_odds.h"
#include "charts/plain_chart.h"

namespace fauna {

/// Each species' share of one category's groups, stacked over the hours of a day.
class DayChart : public PlainChart {
    Q_OBJECT
public:
    DayChart();

    /// `periods` has the shares from each of `periodEdges` but the last.
    void plot(const Catalog& catalog, const BiomePlan& biome, const std::string& category,
              const std::vector<std::vector<SpeciesOdds>>& periods);
};

} // namespace fauna
