#pragma once

#include "catalog/catalog.h"
#include "charts/plain_chart.h"

namespace fauna {

/// Each species' share of one category's groups, stacked over the hours of a day.
class DayChart : public PlainChart {
    Q_OBJECT
public:
    DayChart();

    void plot(const Catalog& catalog, const BiomePlan& biome, const std::string& category, Season season);
};

} // namespace fauna
