#pragma once

#include "catalog/catalog.h"

#include <QChartView>

class QAbstractBarSeries;

namespace fauna {

/// A colour that stands for one species of a biome, wherever it is charted.
[[nodiscard]] QColor chartColour(const Biome& biome, std::string_view speciesId);

/// Each species' share of one category's groups, at dawn, by day, at dusk and at night.
class DayChart : public QChartView {
    Q_OBJECT
public:
    DayChart();

    void plot(const Catalog& catalog, const BiomePlan& biome, const std::string& category, Season season);

private:
    void changeEvent(QEvent* event) override;
    void followTheme();

    QAbstractBarSeries* m_series;
};

} // namespace fauna
