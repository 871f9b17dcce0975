#include "studio/level_view.h"

#include "base/maths.h"

#include <QMouseEvent>
#include <QPainter>

namespace fauna {

LevelView::LevelView(int columns, int rows, bool isIsometric)
    : m_columns(columns), m_rows(rows), m_isIsometric(isIsometric) {
    setMinimumSize(240, 120);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setCursor(Qt::PointingHandCursor);
}

QTransform LevelView::projection() const {
    return m_isIsometric ? QTransform(0.5, 0.25, -0.5, 0.25, 0, 0) : QTransform();
}

Box LevelView::extent(int tileSize) const {
    const QRect all =
        (projection() * QTransform::fromScale(tileSize, tileSize)).mapRect(allCells()).toAlignedRect();
    return {all.x(), all.y(), all.x() + all.width(), all.y() + all.height()};
}

QTransform LevelView::cellsToWidget() const {
    constexpr int margin = 4;
    const QRectF all = projection().mapRect(allCells());
    const double zoom =
        std::min((width() - 2 * margin) / all.width(), (height() - 2 * margin) / all.height());
    return projection() * QTransform::fromTranslate(-all.center().x(), -all.center().y()) *
           QTransform::fromScale(zoom, zoom) * QTransform::fromTranslate(width() / 2.0, height() / 2.0);
}

void LevelView::setArt(QImage art) {
    m_art = std::move(art);
    update();
}

void LevelView::setPlan(QImage colours, std::vector<bool> isBlocked) {
    m_plan = std::move(colours);
    m_isBlocked = std::move(isBlocked);
    update();
}

void LevelView::pickOut(const std::vector<bool>& isPicked) {
    m_dimming = isPicked.empty() ? QImage() : maskOf(isPicked, false, qRgba(0, 0, 0, 140));
    update();
}

QImage LevelView::maskOf(const std::vector<bool>& flags, bool wanted, QRgb colour) const {
    QImage mask(m_columns, m_rows, QImage::Format_ARGB32);
    mask.fill(Qt::transparent);
    for (int cell = 0; cell < countOf(flags); ++cell)
        if (flags[cell] == wanted)
            mask.setPixel(cell % m_columns, cell / m_columns, colour);
    return mask;
}

void LevelView::paintBlocked(QPainter& painter) const {
    constexpr double smallestCrossedCell = 8;
    painter.drawImage(allCells(), maskOf(m_isBlocked, true, qRgba(40, 10, 20, 170)));
    if (painter.transform().mapRect(QRectF(0, 0, 1, 1)).height() < smallestCrossedCell)
        return;
    QList<QLineF> strokes;
    for (int cell = 0; cell < countOf(m_isBlocked); ++cell)
        if (m_isBlocked[cell]) {
            const QPoint corner(cell % m_columns, cell / m_columns);
            strokes << QLineF(0.25, 0.25, 0.75, 0.75).translated(corner)
                    << QLineF(0.75, 0.25, 0.25, 0.75).translated(corner);
        }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::white, 0));
    painter.drawLines(strokes);
    painter.restore();
}

void LevelView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    const QRectF place = cellsToWidget().mapRect(allCells());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, place.width() < m_art.width());
    painter.drawImage(place, m_art);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.setTransform(cellsToWidget());
    if (!m_plan.isNull()) {
        painter.drawImage(allCells(), m_plan);
        paintBlocked(painter);
    }
    painter.drawImage(allCells(), m_dimming);
}

void LevelView::mousePressEvent(QMouseEvent* event) {
    const QPointF at = cellsToWidget().inverted().map(event->position());
    const Pixel cell{floorToInt(at.x()), floorToInt(at.y())};
    if (event->button() == Qt::LeftButton && Box{0, 0, m_columns, m_rows}.contains(cell))
        Q_EMIT cellClicked(cell.y * m_columns + cell.x, event->modifiers());
}

} // namespace fauna
