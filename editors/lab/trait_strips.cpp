#include "lab/trait_strips.h"

#include "document/qt_strings.h"

#include <QKeyEvent>
#include <QPainter>

namespace fauna {

TraitStrips::TraitStrips() {
    setAccessibleName(tr("Traits over time"));
    setToolTip(tr("Each line is a species' mean, from -1 to 1, and the band holds the middle 80% of its "
                  "animals. Click, or press Space, for the next species' band."));
    setFocusPolicy(Qt::TabFocus);
    setMinimumHeight(13 * fontMetrics().height());
}

void TraitStrips::plot(std::vector<Series> series, SampleHistory<TrialSample> history) {
    m_series = std::move(series);
    m_history = std::move(history);
    update();
}

void TraitStrips::mousePressEvent(QMouseEvent* /*event*/) {
    ++m_banded;
    update();
}

void TraitStrips::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space)
        mousePressEvent(nullptr);
    else
        QWidget::keyPressEvent(event);
}

void TraitStrips::paintEvent(QPaintEvent* /*event*/) {
    const std::array<std::pair<QString, QString>, traitNames.size()> poles{{{tr("swift"), tr("keen-eyed")},
                                                                            {tr("tireless"), tr("thrifty")},
                                                                            {tr("follows"), tr("strays")},
                                                                            {tr("huddles"), tr("roams")},
                                                                            {tr("aloof"), tr("jostles")}}};
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), palette().base());
    if (m_history.samples.empty())
        return;
    paintLegend(painter);
    const double line = fontMetrics().height(),
                 margin = fontMetrics().horizontalAdvance(tr("Separation")) + 16;
    // The two trade-offs get more room than the flocking weights.
    const double unit = (height() - 1.8 * line) / 6;
    double top = 1.6 * line;
    for (std::size_t trait = 0; trait < traitNames.size(); ++trait) {
        const QRectF area(margin, top, width() - 2 * margin - 8, unit * (trait < 2 ? 1.5 : 1) - 4);
        top = area.bottom() + 4;
        painter.fillRect(area, palette().window());
        painter.setPen(QPen(palette().color(QPalette::Mid), 1, Qt::DashLine));
        painter.drawLine(QLineF(area.left(), area.center().y(), area.right(), area.center().y()));
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(QRectF(8, area.top(), margin, area.height()), Qt::AlignVCenter,
                         toQt(asWords(traitNames[trait])));
        painter.setPen(palette().color(QPalette::PlaceholderText));
        const QRectF beside(area.right() + 6, area.top(), margin, area.height());
        painter.drawText(beside, Qt::AlignVCenter, "↑ " + poles[trait].first + "\n↓ " + poles[trait].second);
        for (std::size_t role = m_series.size(); role-- > 0;)
            paintRole(painter, area, trait, role);
    }
}

void TraitStrips::paintLegend(QPainter& painter) const {
    const double line = fontMetrics().height();
    double left = 8;
    for (std::size_t role = 0; role < m_series.size(); ++role) {
        const int count = m_history.samples.back().roles[role].count;
        const QString text = count > 0 ? tr("%1: %2").arg(m_series[role].name).arg(count)
                                       : tr("%1: died out").arg(m_series[role].name);
        painter.fillRect(QRectF(left, 0.8 * line - 5, 10, 10), m_series[role].colour);
        painter.setPen(
            palette().color(role == m_banded % m_series.size() ? QPalette::Text : QPalette::PlaceholderText));
        painter.drawText(QRectF(left + 15, 0.3 * line, width(), line), text);
        left += fontMetrics().horizontalAdvance(text) + 32;
    }
}

void TraitStrips::paintRole(QPainter& painter, const QRectF& area, std::size_t trait,
                            std::size_t role) const {
    constexpr int maxPoints = 160;
    const int last = countOf(m_history.samples) - 1;
    QPolygonF means, band;
    for (int i = last % (1 + last / maxPoints); i <= last && m_history.samples[i].roles[role].count > 0;
         i += 1 + last / maxPoints) {
        const Spread& spread = m_history.samples[i].roles[role].traits[trait];
        const auto pointOf = [&](double value) {
            return QPointF(area.left() + area.width() * i / std::max(last, 1),
                           area.center().y() - value * area.height() / 2);
        };
        means << pointOf(spread.mean);
        band << pointOf(spread.high);
        band.prepend(pointOf(spread.low));
    }
    QColor wash = m_series[role].colour;
    wash.setAlpha(role == m_banded % m_series.size() ? 64 : 0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(wash);
    painter.drawPolygon(band);
    painter.setPen(QPen(m_series[role].colour, 1.6));
    painter.drawPolyline(means);
}

} // namespace fauna
