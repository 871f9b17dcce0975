#include "charts/day_chart.h"

#include "document/qt_strings.h"
#include "widgets/map_colours.h"

#include <QAreaSeries>

#include <QLineSeries>
#include <QToolTip>
#include <QValueAxis>

namespace fauna {

DayChart::DayChart() : PlainChart(tr("Shares through the day")) {
    auto *hour = new QValueAxis, *share = new QValueAxis;
    hour->setRange(0, 24);
    hour->setTickCount(9);
    hour->setLabelFormat("%02d:00");
    share->setRange(0, 100);
    share->setTickCount(3);
    share->setLabelFormat("%.0f%%");
    addAxis(hour, Qt::AlignBottom);
    addAxis(share, Qt::AlignLeft);
}

void DayChart::plot(const Catalog& catalog, const BiomePlan& biome, const std::string& category,
                    const std::vector<std::vector<SpeciesOdds>>& periods) {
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

} // namespace fauna
