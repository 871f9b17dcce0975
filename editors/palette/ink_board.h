#pragma once

#include "palette/ink_layout.h"

#include "document/document.h"
#include <QWidget>

namespace fauna {

/// A palette's colours as squares to drag: an ink onto a ramp, an ink along its row, a spare onto an ink.
/// From the keyboard, arrows move about, Enter edits a square, Ctrl+arrows reorder and Delete resets.
class InkBoard : public QWidget {
    Q_OBJECT
public:
    InkBoard(Document& document, EntityRef palette);

    void refresh(InkLayout::Lower lower);
    /// The middle of the square for a path, such as {"ramps", "brown", "shade"}.
    [[nodiscard]] QPoint placeOf(const Path& path) const;

private:
    [[nodiscard]] std::vector<InkCell> inkCells() const;
    /// -1 for none.
    [[nodiscard]] int cellAt(QPointF position) const;
    [[nodiscard]] static bool accepts(const InkCell& target, const InkCell& dragged);
    void drop(const InkCell& dragged, const InkCell& target);
    void open(const InkCell& cell);
    void pickColour(const InkCell& cell);
    void reset(const InkCell& cell);
    void edit(const QString& label, const std::function<void(Palette&)>& change);

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    Document& m_document;
    EntityRef m_entity;
    PalettePlan m_palette;
    InkLayout::Lower m_lower = InkLayout::Lower::Ramps;
    InkLayout m_layout;
    int m_current = 0;
    std::optional<QPointF> m_pressedAt, m_draggedTo;
};

} // namespace fauna
