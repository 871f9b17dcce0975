#pragma once

#include "catalog/catalog.h"

#include <QChartView>

namespace fauna {

/// Each species' share of one category's groups, stacked over the hours of a day.
class DayChart : public QChartView {
    Q_OBJECT
public:
    DayChart();

    void plot(const Catalog& catalog, const BiomePlan& biome, const std::string& category, Season season);

private:
    void changeEvent(QEvent* event) override;
    void followTheme();
};

} // namespace fauna
