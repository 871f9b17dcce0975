#include "charts/plain_chart.h"

#include <QGraphicsLayout>

namespace fauna {

PlainChart::PlainChart(const QString& name) {
    chart()->legend()->hide();
    chart()->setBackgroundVisible(false);
    chart()->setMargins({0, 6, 4, 0});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    setMinimumHeight(6 * fontMetrics().height());
    setAccessibleName(name);
}

void PlainChart::addAxis(QAbstractAxis* axis, Qt::Alignment side) {
    chart()->addAxis(axis, side);
    followTheme();
}

void PlainChart::changeEvent(QEvent* event) {
    QChartView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        followTheme();
}

void PlainChart::followTheme() {
    setBackgroundBrush(palette().window());
    for (QAbstractAxis* axis : chart()->axes()) {
        axis->setLabelsColor(palette().color(QPalette::PlaceholderText));
        axis->setTitleBrush(palette().placeholderText());
        axis->setTitleFont(font());
        axis->setGridLineColor(palette().color(QPalette::Mid));
        axis->setLineVisible(false);
    }
}

} // namespace fauna
