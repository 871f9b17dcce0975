#pragma once

#include "evolve/arena/arena_setup.h"
#include "lab/arena_controller.h"

#include <QWidget>

namespace fauna {

/// The arena's grid, with its tools. The wheel zooms, and the right button always pans. From the keyboard,
/// the arrows move the pointer, Space uses the tool, and plus and minus zoom.
class ArenaCanvas : public QWidget {
    Q_OBJECT
public:
    enum class Tool { Inspect, Food, Animals, Barriers, Line, Erase };
    struct Brush {
        int width = 9;
        double cover = 0.3;
        int foodValue = 150;
    };

    explicit ArenaCanvas(ArenaController& controller);

    Tool tool = Tool::Inspect;
    Brush brush;

    void fit();
    /// By doublings, about the middle.
    void zoom(int steps) { zoomAt(steps, QRectF(rect()).center()); }
    /// The middle of a cell.
    [[nodiscard]] QPointF positionOf(Pixel cell) const;

Q_SIGNALS:
    void animalPicked();

private:
    [[nodiscard]] Pixel cellAt(QPointF position) const;
    [[nodiscard]] QRectF rectOf(Box cells) const;
    [[nodiscard]] Box reachOfTool() const;
    void zoomAt(int steps, QPointF position);
    void look();
    void useTool();
    void pickAnimal();
    void paintAnimals(QPainter& painter) const;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    ArenaController& m_controller;
    double m_scale = 1; ///< Logical pixels to a cell.
    QPointF m_middle;   ///< In cells.
    bool m_isFitted = true;
    Pixel m_pointer;
    std::optional<Pixel> m_lineStart;
    QPointF m_pressedAt, m_lastPosition;
};

} // namespace fauna
