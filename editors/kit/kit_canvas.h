#pragma once

#include "kit/ortho_drawing.h"
#include "widgets/sprite_canvas.h"

#include <QImage>

namespace fauna {

/// The enlarged sprite, with handles. Clicking a pixel selects its part, and the shelf's parts can be dropped
/// on it.
class KitCanvas : public SpriteCanvas {
    Q_OBJECT
public:
    explicit KitCanvas(KitEditorContext& context);

    void setSide(OrthoSide side);
    void refresh();

    /// Deletes the chosen point, if its part can spare it; otherwise the selection.
    void deleteSelected();
    /// Adds a point after the chosen one, or after the part's last.
    void addPoint();

    [[nodiscard]] const std::vector<Handle>& handles() const { return m_handles; }

Q_SIGNALS:
    void dropped(const QString& shelfId, const fauna::AttachPoint& attachPoint);

private:
    struct Drag {
        Handle handle;
        QPointF start;
        std::shared_ptr<const OrthoDrawing> sheet; ///< As at the start, like `kit`.
        Shared<Kit> kit;
        Gesture gesture = Gesture::None; ///< None until the pointer has moved.
    };

    [[nodiscard]] std::optional<Handle> handleAt(QPointF position) const;
    [[nodiscard]] bool isChosen(const Handle& handle) const;
    void fit();
    void apply(const Drag& drag, QPointF moved);
    void paintHandles(QPainter& painter) const;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

    KitEditorContext& m_context;
    OrthoSide m_side = OrthoSide::Side;
    std::shared_ptr<const OrthoDrawing> m_sheet;
    QImage m_picture;
    QColor m_backdrop;
    std::vector<Handle> m_handles;
    Path m_chosenPart;
    int m_chosenPoint = -1;
    std::optional<Drag> m_drag;
};

} // namespace fauna
