#include "charts/day_chart.h"

#include "analysis/odds.h"
#include "document/strings.h"
#include "widgets/map_colours.h"

#include <QAreaSeries>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QToolTip>
#include <QValueAxis>

namespace fauna {

DayChart::DayChart() {
    auto *hour = new QValueAxis, *share = new QValueAxis;
    hour->setRange(0, 24);
    hour->setTickCount(9);
    hour->setLabelFormat("%02d:00");
    share->setRange(0, 100);
    share->setTickCount(3);
    share->setLabelFormat("%.0f%%");
    chart()->addAxis(hour, Qt::AlignBottom);
    chart()->addAxis(share, Qt::AlignLeft);
    chart()->legend()->hide();
    chart()->setBackgroundVisible(false);
    chart()->setMargins({0, 0, 4, 0});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    setMinimumHeight(6 * fontMetrics().height());
    setAccessibleName(tr("Shares through the day"));
    followTheme();
}

void DayChart::plot(const Catalog& catalog, const BiomePlan& biome, const std::string& category,
                    Season season) {
    std::vector<std::vector<SpeciesOdds>> periods;
    for (std::size_t edge = 0; edge + 1 < periodEdges.size(); ++edge)
        periods.push_back(oddsOf(catalog, biome, {periodEdges[edge], season}));

    chart()->removeAllSeries();
    QList<QPointF> top;
    for (std::size_t period = 0; period < periods.size(); ++period)
        top << QPointF(periodEdges[period], 0) << QPointF(periodEdges[period + 1], 0);
    for (std::size_t entry = 0; entry < periods.front().size(); ++entry) {
        const std::string& id = periods.front()[entry].id;
        if (periods.front()[entry].category != category)
            continue;
        auto* band = new QAreaSeries;
        band->setLowerSeries(new QLineSeries(band));
        band->setUpperSeries(new QLineSeries(band));
        band->lowerSeries()->replace(top);
        for (qsizetype point = 0; point < top.size(); ++point)
            top[point].ry() += 100 * periods[point / 2][entry].shares.groups;
        band->upperSeries()->replace(top);
        chart()->addSeries(band);
        band->setColor(chartColour(*biome.source, id));
        band->setPen(Qt::NoPen);
        for (QAbstractAxis* axis : chart()->axes())
            band->attachAxis(axis);
        connect(band, &QAreaSeries::hovered, this,
                [this, name = toQt(displayName(id, *catalog.pack.species.at(id)))] {
                    QToolTip::showText(QCursor::pos(), asTip(name), this);
                });
    }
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
