#include "charts/day_chart.h"

#include "analysis/odds.h"
#include "document/strings.h"

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QGraphicsLayout>
#include <QHorizontalStackedBarSeries>
#include <QValueAxis>

namespace fauna {

QColor chartColour(const Biome& biome, std::string_view speciesId) {
    constexpr std::array<QRgb, 10> colours{0xdc7b36, 0xe6c15c, 0x7f9dc4, 0x6fae6a, 0xb07cc0,
                                           0x4fb3ab, 0xd1607a, 0xa58464, 0xb9c75a, 0x8f8a9e};
    const auto row = std::find_if(biome.spawns.begin(), biome.spawns.end(),
                                  [&](const Spawn& spawn) { return spawn.species == speciesId; });
    return colours[static_cast<std::size_t>(row - biome.spawns.begin()) % colours.size()];
}

DayChart::DayChart() : m_series(new QHorizontalStackedBarSeries) {
    auto* periods = new QBarCategoryAxis;
    periods->append({tr("Night"), tr("Dusk"), tr("Day"), tr("Dawn")});
    periods->setGridLineVisible(false);
    periods->setTruncateLabels(false);
    auto* share = new QValueAxis;
    share->setRange(0, 100);
    share->setLabelFormat("%.0f%%");
    m_series->setBarWidth(0.75);

    chart()->addSeries(m_series);
    chart()->addAxis(periods, Qt::AlignLeft);
    chart()->addAxis(share, Qt::AlignBottom);
    m_series->attachAxis(periods);
    m_series->attachAxis(share);
    chart()->legend()->hide();
    chart()->setBackgroundVisible(false);
    chart()->setMargins({0, 0, 4, 0});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    setFixedHeight(7 * fontMetrics().height() + 20);
    setAccessibleName(tr("Shares through the day"));
    followTheme();
}

void DayChart::plot(const Catalog& catalog, const BiomePlan& biome, const std::string& category,
                    Season season) {
    constexpr std::array hoursFromTheBottom{0.0, 21.0, 12.0, 5.0};
    QList<QBarSet*> sets;
    for (const double hour : hoursFromTheBottom) {
        qsizetype next = 0;
        for (const SpeciesOdds& odds : oddsOf(catalog, biome, {hour, season})) {
            if (odds.category != category)
                continue;
            if (next == sets.size()) {
                sets.append(new QBarSet({}));
                sets.back()->setColor(chartColour(*biome.source, odds.id));
                sets.back()->setBorderColor(palette().color(QPalette::Window));
            }
            sets[next++]->append(100 * odds.shares.groups);
        }
    }
    m_series->clear();
    m_series->append(sets);
}

void DayChart::changeEvent(QEvent* event) {
    QChartView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        followTheme();
}

void DayChart::followTheme() {
    setBackgroundBrush(palette().window());
    for (QAbstractAxis* axis : chart()->axes()) {
        axis->setLabelsColor(palette().color(QPalette::PlaceholderText));
        axis->setGridLineColor(palette().color(QPalette::Mid));
        axis->setLineVisible(false);
    }
}

} // namespace fauna
