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
    setView(QPointF(box.left + box.right - 1, box.top + box.bottom - 1) / 2,
            std::min<double>(wholeZoom({box.width(), box.height()}, size(), ratio), maxCanvasZoom) / ratio,
            true);
}

void SpriteCanvas::mousePressEvent(QMouseEvent* event) {
    m_drag = {event->position(), event->position(), event->modifiers(), beginGesture()};
    m_pressedAt = event->position();
    m_hasMoved = false;
    if (event->button() != Qt::LeftButton || !take(*m_drag)) {
        m_drag.reset();
        m_panFrom = event->position() - m_origin;
    }
}

void SpriteCanvas::mouseMoveEvent(QMouseEvent* event) {
    constexpr double slack = 3;
    m_hasMoved = m_hasMoved || (event->position() - m_pressedAt).manhattanLength() > slack;
    if (m_panFrom) {
        m_origin = event->position() - *m_panFrom;
        m_isFitted = false;
        followView();
        update();
    } else if (m_drag) {
        m_drag->at = event->position();
        m_drag->modifiers = event->modifiers();
        if (m_hasMoved)
            follow(*m_drag);
    } else {
        hover(event->position());
    }
}

void SpriteCanvas::mouseReleaseEvent(QMouseEvent* event) {
    m_drag.reset();
    m_panFrom.reset();
    if (event->button() == Qt::LeftButton)
        release(!m_hasMoved);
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

void SpriteCanvas::setView(QPointF middle, double zoom, bool isFitted) {
    m_zoom = zoom;
    m_origin = QRectF(rect()).center() - middle * zoom;
    m_isFitted = isFitted;
    update();
}

double SpriteCanvas::zoomAfter(int step) const {
    return std::clamp(m_zoom * devicePixelRatioF() + step, 1.0, maxCanvasZoom) / devicePixelRatioF();
}

void SpriteCanvas::zoomAt(int step, QPointF position) {
    const QPointF held = toSheet(position);
    m_zoom = zoomAfter(step);
    m_origin = position - held * m_zoom;
    m_isFitted = false;
    followView();
    update();
}

void SpriteCanvas::wheelEvent(QWheelEvent* event) {
    zoomAt(std::clamp(event->angleDelta().y(), -1, 1), event->position());
}

} // namespace fauna
