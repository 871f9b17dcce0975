#include "kit/pixel_grid.h"

#include <QKeyEvent>
#include <QPainter>

namespace fauna {

PixelGrid::PixelGrid() {
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(110, 110);
    setAccessibleName(tr("Pixel grid"));
}

void PixelGrid::display(Picture picture, std::map<char, Swatch> swatches, const QColor& backdrop) {
    m_picture = std::move(picture);
    m_swatches = std::move(swatches);
    m_backdrop = backdrop;
    update();
}

QSize PixelGrid::cells() const {
    return {m_picture.empty() ? 0 : countOf(m_picture.front()), countOf(m_picture)};
}

QRectF PixelGrid::cellRect(int x, int y) const {
    constexpr int maxCell = 36;
    const int side =
        std::min({width() / std::max(cells().width(), 1), height() / std::max(cells().height(), 1), maxCell});
    const QSize spare = (size() - cells() * side) / 2;
    return QRect(spare.width() + x * side, spare.height() + y * side, side - 1, side - 1);
}

void PixelGrid::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    for (int y = 0; y < cells().height(); ++y)
        for (int x = 0; x < cells().width(); ++x) {
            const auto swatch = m_swatches.find(m_picture[y][x]);
            painter.fillRect(cellRect(x, y), m_backdrop);
            if (swatch != m_swatches.end())
                painter.fillRect(cellRect(x, y),
                                 QBrush(swatch->second.colour,
                                        swatch->second.isSeeded ? Qt::Dense4Pattern : Qt::SolidPattern));
        }
    painter.setPen(QPen(palette().highlight(), 2));
    if (hasFocus())
        painter.drawRect(cellRect(m_cursor.x(), m_cursor.y()));
}

void PixelGrid::mousePressEvent(QMouseEvent* event) {
    m_stroke = beginGesture();
    mouseMoveEvent(event);
}

void PixelGrid::mouseMoveEvent(QMouseEvent* event) {
    const QRectF first = cellRect(0, 0);
    const QPointF at = (event->position() - first.topLeft()) / (first.width() + 1);
    const QPoint cell(floorToInt(at.x()), floorToInt(at.y()));
    if (!QRect({}, cells()).contains(cell))
        return;
    m_cursor = cell;
    Q_EMIT painted(cell.x(), cell.y(), event->buttons().testFlag(Qt::RightButton), m_stroke);
}

void PixelGrid::keyPressEvent(QKeyEvent* event) {
    constexpr std::array<QPoint, 4> ways{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}};
    const int key = event->key();
    const QRect all({}, cells());
    if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
        const QPoint next = m_cursor + ways[key - Qt::Key_Left];
        if (all.contains(next))
            m_cursor = next;
        else if (!all.contains(m_cursor))
            m_cursor = {};
    } else if ((key == Qt::Key_Space || key == Qt::Key_Backspace) && all.contains(m_cursor)) {
        Q_EMIT painted(m_cursor.x(), m_cursor.y(), key == Qt::Key_Backspace, Gesture::None);
    } else {
        QWidget::keyPressEvent(event);
    }
    update();
}

} // namespace fauna
