#pragma once

#include "land/living_map.h"
#include "widgets/sprite_canvas.h"

namespace fauna {

/// Shows a living map as a game would or, when it is zoomed out further than that, as a plan. It reports the
/// tiles that the designer points at. Its sheet is the world's screen.
class MapCanvas : public SpriteCanvas {
    Q_OBJECT
public:
    explicit MapCanvas(LivingMap& map);

    /// A picture of a box of the screen.
    using Artwork = std::function<QImage(Box)>;

    /// Call it when the map or its marks have changed.
    void showTiles(TileTint tint);
    /// Shows this in place of the world's own ground; null for none.
    void setArtwork(Artwork artwork);
    /// The width of the outline under the pointer, in tiles.
    void setBrushWidth(int tiles) { m_brushWidth = tiles; }
    void showWholeMap();
    /// Where the middle of a tile is on the widget.
    [[nodiscard]] QPointF placeOf(TileCoord tile) const;

Q_SIGNALS:
    void pressed(fauna::TileCoord tile, fauna::Gesture gesture, Qt::KeyboardModifiers modifiers);
    void dragged(fauna::TileCoord from, fauna::TileCoord to, fauna::Gesture gesture);
    void pointed(fauna::TileCoord tile);

private:
    bool take(const CanvasDrag& drag) override;
    void follow(const CanvasDrag& drag) override;
    void hover(QPointF position) override;
    [[nodiscard]] double zoomAfter(int step) const override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    [[nodiscard]] Box visibleBox() const;
    [[nodiscard]] bool showsPlan() const;
    [[nodiscard]] QRectF mapBounds() const;
    /// The zoom at which the whole map shows, in device pixels. If it is over 1 it is whole.
    [[nodiscard]] double fittingZoom() const;
    /// For land at a z of `height`.
    [[nodiscard]] QTransform tilesToWidget(int height) const;
    [[nodiscard]] TileCoord tileUnder(QPointF position) const;
    void pointAt(QPointF position);
    void paintWorld(QPainter& painter);
    void paintPlan(QPainter& painter);
    void paintPointer(QPainter& painter) const;

    LivingMap& m_map;
    TileTint m_tint;
    QImage m_plan; ///< Null when it must be drawn again.
    Artwork m_artwork;
    QImage m_art;
    Box m_artBox; ///< What `m_art` shows.
    bool m_needsFirstView = true;
    int m_brushWidth = 1;
    TileCoord m_pointer;
    /// The z of the land under the pointer. A stroke keeps that of its start, or the land that it raised
    /// would move it.
    int m_pointerHeight = 0;
};

} // namespace fauna
