#pragma once

#include "kit/ortho_drawing.h"

#include <QWidget>

namespace fauna {

/// The enlarged sprite, with handles. Clicking a pixel selects its part, and the shelf's parts can be dropped
/// on it.
class KitCanvas : public QWidget {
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
    [[nodiscard]] QPointF toWidget(QPointF onSheet) const { return m_origin + onSheet * m_zoom; }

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

    [[nodiscard]] QPointF toSheet(QPointF onWidget) const { return (onWidget - m_origin) / m_zoom; }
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
    void wheelEvent(QWheelEvent* event) override;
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
    std::optional<QPointF> m_panFrom;
    QPointF m_origin; ///< The middle of the ground point's pixel.
    double m_zoom = 8;
    bool m_isFitted = true; ///< False once the designer has zoomed or panned.
};

} // namespace fauna
