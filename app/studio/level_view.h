#pragma once

#include "raster/grid.h"

#include <QImage>
#include <QWidget>

namespace fauna {

/// Shows the whole of a level, as its art or as a plan, as large as it fits. It can pick out some of the
/// cells. Cells are counted row by row.
class LevelView : public QWidget {
    Q_OBJECT
public:
    LevelView(int columns, int rows, bool isIsometric);

    /// The level's extent in the world's screen pixels, if its tiles are that wide.
    [[nodiscard]] Box extent(int tileSize) const;
    /// The picture fills the extent.
    void setArt(QImage art);
    /// The picture has a pixel for each cell. Blocked cells are crossed out.
    void setPlan(QImage colours, std::vector<bool> isBlocked);
    [[nodiscard]] const QImage& plan() const { return m_plan; }
    /// Dims the cells that are not picked out. With no flags, none is dimmed.
    void pickOut(const std::vector<bool>& isPicked);

    /// From columns and rows to the widget.
    [[nodiscard]] QTransform cellsToWidget() const;

Q_SIGNALS:
    void cellClicked(int cell, Qt::KeyboardModifiers modifiers);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// From columns and rows to the screen of a world whose tiles are one pixel wide.
    [[nodiscard]] QTransform projection() const;
    [[nodiscard]] QRectF allCells() const { return {QPointF(), QSizeF(m_columns, m_rows)}; }
    /// A picture with `colour` on the cells whose flag is `wanted`.
    [[nodiscard]] QImage maskOf(const std::vector<bool>& flags, bool wanted, QRgb colour) const;
    void paintBlocked(QPainter& painter) const;

    int m_columns, m_rows;
    bool m_isIsometric;
    QImage m_art, m_plan, m_dimming;
    std::vector<bool> m_isBlocked;
};

} // namespace fauna
