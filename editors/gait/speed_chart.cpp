#include "gait/speed_chart.h"

#include "creature/pace.h"
#include "document/qt_strings.h"
#include "widgets/number_field.h"

#include <QPainter>

namespace fauna {
namespace {

constexpr double minFroude = 0.01;

} // namespace

SpeedChart::SpeedChart(Document& document) : GripWidget(tr("Speed chart")), m_document(document) {
    setMinimumHeight(8 * fontMetrics().height());
}

void SpeedChart::plot(const SpeciesPlan& species) {
    m_species = species;
    if (!isDragging()) {
        m_topFroude = 6;
        for (const GaitPlan& plan : species.gaits)
            m_topFroude = std::max(m_topFroude, 1.5 * plan.gait->fromFroude);
    }
    update();
}

double SpeedChart::speedAt(double froude) const {
    return speedAtFroude(std::max(froude, minFroude), m_species ? hipHeightOf(*m_species->source) : 1);
}

double SpeedChart::speed() const {
    return speedAt(m_froude);
}

QRectF SpeedChart::area() const {
    return rect().adjusted(8, 6, -8, -fontMetrics().height() - 8);
}

/// The axis is even in speed, which goes as the root of the Froude number.
double SpeedChart::xOfFroude(double froude) const {
    return area().left() + std::sqrt(froude / m_topFroude) * area().width();
}

double SpeedChart::froudeAt(double x) const {
    const double share = std::clamp((x - area().left()) / area().width(), 0.0, 1.0);
    return share * share * m_topFroude;
}

std::vector<GripWidget::Grip> SpeedChart::grips() {
    if (!m_species)
        return {};

    std::vector<Grip> all{{tr("The speed to watch"),
                           {xOfFroude(m_froude), area().bottom()},
                           Qt::Horizontal,
                           [this](QPointF to, Gesture) {
                               m_froude = std::max(froudeAt(to.x()), minFroude);
                               Q_EMIT speedChosen();
                           }}};
    const Movement mode = m_species->modeOf(*m_species->gaits.front().gait);
    for (const GaitPlan& plan : m_species->gaits)
        if (m_species->modeOf(*plan.gait) == mode && !plan.id.empty())
            all.push_back({tr("%1 takes over at a pace of %2")
                               .arg(toQt(displayName(plan.id, *plan.gait)))
                               .arg(plan.gait->fromFroude),
                           {xOfFroude(plan.gait->fromFroude), area().top()},
                           Qt::Horizontal,
                           [this, id = plan.id](QPointF to, Gesture gesture) {
                               m_document.set(
                                   {Section::Gaits, id}, {"from_froude"},
                                   Tree::ofNumber(std::min(roundedTo(froudeAt(to.x()), 0.01), 20.0)),
                                   gesture);
                           }});
    return all;
}

void SpeedChart::paintAxis(QPainter& painter) const {
    const double top = speedAt(m_topFroude), decade = std::pow(10, std::floor(std::log10(top / 3)));
    double step = decade;
    if (top / decade > 15)
        step = 5 * decade;
    else if (top / decade > 7)
        step = 2 * decade;
    painter.setPen(palette().color(QPalette::PlaceholderText));
    for (int tick = 1; tick * step < 0.95 * top; ++tick)
        painter.drawText(QRectF(area().left() + tick * step / top * area().width() - 40, area().bottom() + 6,
                                80, fontMetrics().height()),
                         Qt::AlignCenter, tr("%1 m/s").arg(tick * step));
}

void SpeedChart::paintContent(QPainter& painter) {
    if (!m_species)
        return;
    const QRectF plot = area();
    painter.fillRect(plot, palette().base());
    const Pace fastest = paceAt(*m_species, speedAt(m_topFroude));
    const double room = 0.72 * plot.height();
    QPolygonF strides, cadences;
    int gait = -1;
    for (int x = roundToInt(plot.left()); x < plot.right(); x += 2) {
        const Pace pace = paceAt(*m_species, speedAt(froudeAt(x)));
        strides << QPointF(x, plot.bottom() - room * pace.stride / std::max(fastest.stride, 0.01));
        cadences << QPointF(x, plot.bottom() - 0.6 * room * pace.cadence / fastest.cadence);
        if (std::exchange(gait, pace.gait) == pace.gait)
            continue;
        const GaitPlan& plan = m_species->gaits[gait];
        painter.fillRect(QRectF(x, plot.top(), plot.right() - x, plot.height()),
                         gait % 2 == 0 ? palette().base() : palette().button());
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(QPointF(x + 9, plot.top() + fontMetrics().height()),
                         toQt(displayName(plan.id, *plan.gait)));
    }
    paintAxis(painter);
    painter.setClipRect(plot);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto drawCurve = [&](const QPolygonF& curve, const QColor& colour, const QString& name) {
        painter.setPen(QPen(colour, 2));
        painter.drawPolyline(curve);
        painter.drawText(QRectF(curve.back() + QPointF(-124, 6), QSizeF(120, 20)), Qt::AlignRight, name);
    };
    drawCurve(strides, palette().color(QPalette::Highlight), tr("Stride"));
    drawCurve(cadences, QColor(0x4f9dc4), tr("Cadence"));
    painter.setPen(QPen(palette().text(), 1, Qt::DashLine));
    painter.drawLine(QLineF(xOfFroude(m_froude), plot.top(), xOfFroude(m_froude), plot.bottom()));
}

} // namespace fauna
