#pragma once

#include "evolve/arena/arena_setup.h"
#include "lab/arena_controller.h"
#include "widgets/sprite_canvas.h"

namespace fauna {

/// The arena's grid, with its tools. The wheel zooms, and the right button always pans. From the keyboard,
/// the arrows move the pointer, Space uses the tool, and plus and minus zoom.
class ArenaCanvas : public SpriteCanvas {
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
    void zoomBy(int steps) { zoomAt(steps, QRectF(rect()).center()); }
    /// The middle of a cell.
    [[nodiscard]] QPointF positionOf(Pixel cell) const;

Q_SIGNALS:
    void animalPicked();

private:
    [[nodiscard]] Pixel cellAt(QPointF position) const;
    [[nodiscard]] QRectF rectOf(Box cells) const;
    [[nodiscard]] Box reachOfTool() const;
    [[nodiscard]] double zoomAfter(int step) const override;
    void followView() override;
    /// Puts a place in the middle, or the nearest that is on the grid, and asks for what can then be seen.
    void look(QPointF middle);
    void useTool();
    void pickAnimal();
    void paintAnimals(QPainter& painter) const;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool take(const CanvasDrag& drag) override;
    void follow(const CanvasDrag& drag) override;
    void release(bool wasClick) override;
    void hover(QPointF position) override;
    void keyPressEvent(QKeyEvent* event) override;

    ArenaController& m_controller;
    QPointF m_middle; ///< The place that is in the middle, in cells from the corner of the first.
    Pixel m_pointer;
    std::optional<Pixel> m_lineStart;
    QPointF m_lastDab;
};

} // namespace fauna
