#pragma once

#include "document/gesture.h"
#include "raster/grid.h"

#include <QWidget>

#include <optional>

namespace fauna {

/// A drag with the left button, which is one undo step.
struct CanvasDrag {
    QPointF start, at; ///< On the widget.
    Qt::KeyboardModifiers modifiers;
    Gesture gesture = Gesture::None;
};

/// An enlarged sprite, or any other grid of pixels, that the wheel zooms. A drag with the left button goes to
/// whatever `take` takes hold of, and any other drag pans. Places "on the sheet" are in sprite pixels from
/// the middle of the ground point's pixel.
class SpriteCanvas : public QWidget {
    Q_OBJECT
public:
    SpriteCanvas();

    [[nodiscard]] QPointF toWidget(QPointF onSheet) const { return m_origin + onSheet * m_zoom; }

protected:
    [[nodiscard]] QPointF toSheet(QPointF onWidget) const { return (onWidget - m_origin) / m_zoom; }
    /// Logical pixels for each sprite pixel.
    [[nodiscard]] double zoom() const { return m_zoom; }
    /// False once the designer has zoomed or panned.
    [[nodiscard]] bool isFitted() const { return m_isFitted; }
    [[nodiscard]] bool isInView(Box box) const;
    void fitTo(Box box);
    /// Puts a place on the sheet in the middle of the widget.
    void setView(QPointF middle, double zoom, bool isFitted);
    /// Zooms in (1) or out (-1) about a place on the widget.
    void zoomAt(int step, QPointF position);
    /// The zoom after a step of the wheel. By default a step is one device pixel for each sprite pixel.
    [[nodiscard]] virtual double zoomAfter(int step) const;
    /// The designer has panned or zoomed.
    virtual void followView() {}

    [[nodiscard]] bool isDragging() const { return m_drag.has_value(); }
    /// How far a drag has gone, in sprite pixels.
    [[nodiscard]] QPointF travelOf(const CanvasDrag& drag) const { return (drag.at - drag.start) / m_zoom; }

    /// The left button has been pressed. Gives true to take the drag, and false to pan.
    virtual bool take(const CanvasDrag& drag) = 0;
    /// It is not called until the pointer has moved more than a click does.
    virtual void follow(const CanvasDrag& drag) = 0;
    /// The left button has been let go, whether or not the drag was taken.
    virtual void release(bool /*wasClick*/) {}
    /// The pointer has moved with no button held.
    virtual void hover(QPointF position) = 0;

    /// Fills the canvas, and darkens what is below the ground if `hasGround`.
    void paintBackdrop(QPainter& painter, const QColor& colour, bool hasGround) const;
    /// Draws a picture of the pixels in `box`, and gives the place that it took.
    QRectF paintPixels(QPainter& painter, const QImage& picture, Box box) const;

    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    std::optional<CanvasDrag> m_drag;
    QPointF m_pressedAt;
    bool m_hasMoved = false;
    std::optional<QPointF> m_panFrom;
    QPointF m_origin;
    double m_zoom = 8;
    bool m_isFitted = true;
};

} // namespace fauna
