#include "widgets/sprite_canvas.h"

#include "widgets/pixel_view.h"

#include <QPainter>
#include <QWheelEvent>

namespace fauna {
namespace {

/// In device pixels for each sprite pixel.
constexpr double maxCanvasZoom = 40;

} // namespace

SpriteCanvas::SpriteCanvas() {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(160, 140);
}

bool SpriteCanvas::isInView(Box box) const {
    return QRectF(rect()).contains(
        QRectF(toWidget(QPointF(box.left, box.top)), toWidget(QPointF(box.right, box.bottom))));
}

void SpriteCanvas::fitTo(Box box) {
    const double ratio = devicePixelRatioF();
    m_zoom = std::min<double>(wholeZoom({box.width(), box.height()}, size(), ratio), maxCanvasZoom) / ratio;
    m_origin =
        QRectF(rect()).center() - QPointF(box.left + box.right - 1, box.top + box.bottom - 1) * m_zoom / 2;
    m_isFitted = true;
    update();
}

void SpriteCanvas::mousePressEvent(QMouseEvent* event) {
    m_drag = {event->position(), event->position(), event->modifiers(), beginGesture()};
    m_hasMoved = false;
    if (event->button() != Qt::LeftButton || !take(*m_drag)) {
        m_drag.reset();
        m_panFrom = event->position() - m_origin;
    }
}

void SpriteCanvas::mouseMoveEvent(QMouseEvent* event) {
    constexpr double slack = 3;
    if (m_panFrom) {
        m_origin = event->position() - *m_panFrom;
        m_isFitted = false;
        update();
    } else if (m_drag) {
        m_drag->at = event->position();
        m_drag->modifiers = event->modifiers();
        m_hasMoved = m_hasMoved || (m_drag->at - m_drag->start).manhattanLength() > slack;
        if (m_hasMoved)
            follow(*m_drag);
    } else {
        hover(event->position());
    }
}

void SpriteCanvas::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_drag.reset();
    m_panFrom.reset();
}

void SpriteCanvas::paintBackdrop(QPainter& painter, const QColor& colour, bool hasGround) const {
    painter.fillRect(rect(), colour);
    if (hasGround)
        painter.fillRect(QRectF(QPointF(0, toWidget({0, 0.5}).y()), QPointF(width(), height())),
                         colour.darker(125));
}

QRectF SpriteCanvas::paintPixels(QPainter& painter, const QImage& picture, Box box) const {
    return drawPixels(
        painter, picture,
        {toWidget({box.left - 0.5, box.top - 0.5}), toWidget({box.right - 0.5, box.bottom - 0.5})},
        roundToInt(m_zoom * devicePixelRatioF()));
}

void SpriteCanvas::wheelEvent(QWheelEvent* event) {
    const QPointF held = toSheet(event->position());
    const double step = std::clamp(event->angleDelta().y(), -1, 1);
    m_zoom = std::clamp(m_zoom * devicePixelRatioF() + step, 1.0, maxCanvasZoom) / devicePixelRatioF();
    m_origin = event->position() - held * m_zoom;
    m_isFitted = false;
    update();
}

} // namespace fauna
