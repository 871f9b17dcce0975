#pragma once

#include "creature/posed_figure.h"
#include "document/showcase.h"
#include "raster/grid.h"
#include "widgets/grip_widget.h"

namespace fauna {

/// An animal seen true from the side, for grips to be laid over. It keeps its place and zoom through a drag.
class SidePortrait : public GripWidget {
    Q_OBJECT
public:
    explicit SidePortrait(const QString& name);

protected:
    /// Gives the figure that it drew, which points into `rig`.
    Figure portray(const Showcase& showcase, const Rig& rig);
    void paintContent(QPainter& painter) override;

    // Sprite pixels are counted from the ground point.
    [[nodiscard]] QPointF toWidget(Vec2 onSprite) const;
    [[nodiscard]] Vec2 toSprite(QPointF onWidget) const;
    [[nodiscard]] QColor backdrop() const { return m_backdrop; }
    /// For lines and words over the backdrop.
    [[nodiscard]] QColor penColour() const;

private:
    void dragEnded() override { m_frame = m_box; }
    [[nodiscard]] int zoom() const;
    /// In logical pixels.
    [[nodiscard]] double pixelSize() const { return zoom() / devicePixelRatioF(); }

    QImage m_picture;
    QColor m_backdrop;
    Box m_box;   ///< The picture's.
    Box m_frame; ///< What is fitted in the widget.
};

} // namespace fauna
