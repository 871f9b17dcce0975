#include "charts/line_chart.h"

#include "base/maths.h"
#include "document/qt_strings.h"

#include <QCategoryAxis>
#include <QLineSeries>
#include <QToolTip>
#include <QValueAxis>

namespace fauna {
namespace {

constexpr double clickSlack = 6;

/// The lowest and highest of each run of points, so that no peak is lost.
QList<QPointF> thinned(const QList<QPointF>& points, std::pair<double, double> range) {
    constexpr qsizetype maxRuns = 500;
    QList<QPointF> shown;
    const double slack = (range.second - range.first) / 20;
    for (const QPointF point : points)
        if (point.x() >= range.first - slack && point.x() <= range.second + slack)
            shown << point;
    const qsizetype run = shown.size() / maxRuns;
    if (run < 3)
        return shown;
    QList<QPointF> kept;
    for (auto from = shown.cbegin(); from < shown.cend(); from += std::min(run, shown.cend() - from)) {
        const auto [low, high] = std::minmax_element(from, from + std::min(run, shown.cend() - from),
                                                     [](QPointF a, QPointF b) { return a.y() < b.y(); });
        kept << *std::min(low, high) << *std::max(low, high);
    }
    return kept;
}

/// 2, 5 or 10 times a power of ten, so that a few ticks cover `span`.
double roundInterval(double span) {
    const double rough = span / 5, decade = std::pow(10, std::floor(std::log10(rough)));
    if (rough > 5 * decade)
        return 10 * decade;
    return decade * (rough > 2 * decade ? 5 : 2);
}

void setRoundRange(QValueAxis& axis, double low, double high) {
    axis.setTickType(QValueAxis::TicksFixed);
    axis.setRange(low, high);
    axis.setTickInterval(roundInterval(high - low));
    axis.setTickAnchor(std::floor(low / axis.tickInterval()) * axis.tickInterval());
    axis.setTickType(QValueAxis::TicksDynamic);
}

/// Such as 500, 20k or 1.5M.
QString abbreviated(double count) {
    for (const auto& [size, suffix] : {std::pair{1e12, "T"}, {1e9, "B"}, {1e6, "M"}, {1e3, "k"}})
        if (count >= size)
            return QString::number(count / size) + suffix;
    return QString::number(count);
}

} // namespace

LineChart::LineChart(const QString& name)
    : PlainChart(name), m_across(new QValueAxis), m_up(new QCategoryAxis) {
    setRenderHint(QPainter::Antialiasing);
    setMouseTracking(true);
    m_across->setLabelFormat("%.8g");
    m_up->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    m_up->setTruncateLabels(false);
    addAxis(m_across, Qt::AlignBottom);
    addAxis(m_up, Qt::AlignLeft);
    redraw();
}

void LineChart::plot(std::vector<Curve> curves, const QString& across, const QString& up,
                     bool isLogarithmic) {
    m_curves = std::move(curves);
    m_isLogarithmic = isLogarithmic;
    // A new series resets the axis' range, which could then hold more ticks of the old interval than memory
    // does.
    if (m_series.size() < m_curves.size())
        m_across->setTickType(QValueAxis::TicksFixed);
    while (m_series.size() < m_curves.size()) {
        QLineSeries* series = m_series.emplace_back(new QLineSeries);
        chart()->addSeries(series);
        series->attachAxis(m_across);
        series->attachAxis(m_up);
    }
    m_across->setTitleText(across.toHtmlEscaped());
    m_up->setTitleText(up.toHtmlEscaped());
    redraw();
}

double LineChart::heightOf(double value) const {
    return m_isLogarithmic ? std::log10(std::max(value, 1.0)) : std::max(value, 0.0);
}

void LineChart::markHeights(double lowest, double highest) {
    const double bottom = m_isLogarithmic ? std::floor(std::min(lowest, highest)) : 0;
    const double top = m_isLogarithmic ? std::floor(highest) + 1 : std::max(highest, 1.0) * 1.06;
    const double interval = m_isLogarithmic ? std::ceil((top - bottom) / 8) : roundInterval(top);
    QStringList labels;
    for (int tick = 0; bottom + tick * interval <= top; ++tick)
        labels << abbreviated(m_isLogarithmic ? std::pow(10, bottom + tick * interval) : tick * interval);
    m_up->setRange(bottom, top);
    if (labels == m_up->categoriesLabels())
        return;
    for (const QString& old : m_up->categoriesLabels())
        m_up->remove(old);
    m_up->setStartValue(bottom - interval);
    for (int tick = 0; tick < labels.size(); ++tick)
        m_up->append(labels[tick], bottom + tick * interval);
}

void LineChart::redraw() {
    std::pair range{1e300, -1e300};
    for (const Curve& curve : m_curves)
        for (const QPointF point : curve.points)
            range = {std::min(range.first, point.x()), std::max(range.second, point.x())};
    m_across->setVisible(range.first <= range.second);
    m_up->setVisible(m_across->isVisible());
    if (m_zoom && m_zoom->first < range.second)
        range = *m_zoom;
    else if (range.first > range.second)
        range = {0, 1};
    else if (range.first == range.second)
        range.second += 1;
    range.second = std::max(range.second, range.first + std::max(std::abs(range.first) * 1e-4, 1e-12));
    double lowest = 1e300, highest = 0;
    for (std::size_t i = 0; i < m_series.size(); ++i) {
        QList<QPointF> points = i < m_curves.size() ? thinned(m_curves[i].points, range) : QList<QPointF>();
        for (QPointF& point : points) {
            point.setY(heightOf(point.y()));
            lowest = std::min(lowest, point.y());
            highest = std::max(highest, point.y());
        }
        m_series[i]->replace(points);
        m_series[i]->setPen(i < m_curves.size() ? m_curves[i].pen : QPen());
    }
    setRoundRange(*m_across, range.first, range.second);
    markHeights(lowest, highest);
}

void LineChart::setMarks(std::vector<Mark> marks) {
    m_marks = std::move(marks);
    viewport()->update();
}

QPointF LineChart::positionOf(QPointF value) const {
    return m_series.empty() ? QPointF()
                            : chart()->mapToPosition({value.x(), heightOf(value.y())}, m_series.front());
}

double LineChart::xAt(QPointF position) const {
    const QRectF area = chart()->plotArea();
    return mix(m_across->min(), m_across->max(),
               std::clamp((position.x() - area.left()) / area.width(), 0.0, 1.0));
}

int LineChart::curveNear(QPointF position) const {
    int nearest = -1;
    double least = 1e300;
    for (int i = 0; i < countOf(m_curves); ++i) {
        const QList<QPointF>& points = m_curves[i].points;
        const auto at = std::find_if(points.begin(), points.end(),
                                     [x = xAt(position)](QPointF point) { return point.x() >= x; });
        const double gap = at != points.end() && m_curves[i].pen.style() == Qt::SolidLine
                               ? std::abs(positionOf(*at).y() - position.y())
                               : least;
        nearest = gap < std::exchange(least, std::min(gap, least)) ? i : nearest;
    }
    return nearest;
}

void LineChart::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    if (!m_across->isVisible()) {
        painter->setPen(palette().color(QPalette::PlaceholderText));
        return painter->drawText(sceneRect(), Qt::AlignCenter | Qt::TextWordWrap, m_hint);
    }
    const QRectF area = chart()->plotArea();
    painter->setPen(palette().color(QPalette::Text));
    double top = area.top();
    for (const Mark& mark : m_marks) {
        const double x = positionOf({mark.x, 1}).x(), width = fontMetrics().horizontalAdvance(mark.text) + 8;
        if (x < area.left() - 1 || x > area.right() + 1)
            continue;
        const QRectF plate(x + width < area.right() ? x + 1 : x - width - 1, top, width,
                           fontMetrics().height());
        painter->drawLine(QLineF(x, top, x, area.bottom()));
        painter->fillRect(plate, palette().base());
        painter->drawText(plate, Qt::AlignCenter, mark.text);
        top += plate.height();
    }
    if (m_drag)
        painter->fillRect(QRectF(m_drag->x1(), area.top(), m_drag->dx(), area.height()).normalized(),
                          QColor(128, 128, 128, 70));
}

void LineChart::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        m_drag = QLineF(event->position(), event->position());
}

void LineChart::mouseMoveEvent(QMouseEvent* event) {
    if (m_drag) {
        m_drag->setP2(event->position());
        return viewport()->update();
    }
    const int curve =
        describe && chart()->plotArea().contains(event->position()) ? curveNear(event->position()) : -1;
    QToolTip::showText(event->globalPosition().toPoint(),
                       curve >= 0 ? asTip(describe(curve, xAt(event->position()))) : QString(), this);
}

void LineChart::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<QLineF> drag = std::exchange(m_drag, std::nullopt);
    if (drag && std::abs(drag->dx()) < clickSlack) {
        Q_EMIT chosen(xAt(event->position()));
        return;
    }
    m_zoom = drag ? std::optional<std::pair<double, double>>(std::minmax({xAt(drag->p1()), xAt(drag->p2())}))
                  : std::nullopt;
    redraw();
    viewport()->update();
}

void LineChart::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Home) {
        m_zoom.reset();
        redraw();
    } else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        const double step = (m_across->max() - m_across->min()) / (event->key() == Qt::Key_Left ? -100 : 100);
        Q_EMIT chosen(
            std::clamp((m_marks.empty() ? 0 : m_marks.front().x) + step, m_across->min(), m_across->max()));
    } else {
        PlainChart::keyPressEvent(event);
    }
}

} // namespace fauna
