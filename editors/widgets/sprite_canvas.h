#pragma once

#include "raster/grid.h"

#include <QWidget>

#include <optional>

namespace fauna {

/// An enlarged sprite that can be zoomed with the wheel and panned. Places "on the sheet" are in sprite
/// pixels from the middle of the ground point's pixel.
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

    void startPan(QPointF pointer) { m_panFrom = pointer - m_origin; }
    /// Follows the pointer if a pan has started, and says whether one has.
    bool pan(QPointF pointer);
    void endPan() { m_panFrom.reset(); }

    /// Fills the canvas, and darkens what is below the ground if `hasGround`.
    void paintBackdrop(QPainter& painter, const QColor& colour, bool hasGround) const;
    /// Draws a picture of the pixels in `box`, and gives the place that it took.
    QRectF paintPixels(QPainter& painter, const QImage& picture, Box box) const;

    void wheelEvent(QWheelEvent* event) override;

private:
    std::optional<QPointF> m_panFrom;
    QPointF m_origin;
    double m_zoom = 8;
    bool m_isFitted = true;
};

} // namespace fauna
