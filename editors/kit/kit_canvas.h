#pragma once

#include "kit/ortho_drawing.h"
#include "kit/reference_picture.h"
#include "widgets/sprite_canvas.h"

#include <QImage>

namespace fauna {

/// The enlarged sprite, with handles. Clicking a pixel selects its part, and Ctrl or Shift adds it to
/// the selection. The shelf's parts, and a picture to trace over, can be dropped on it.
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

    [[nodiscard]] const ReferencePicture& reference() const { return m_reference; }
    /// Gives false if the file is not a picture.
    bool openReference(const QString& path);
    void removeReference();
    /// While it is on, a drag moves the reference picture and the wheel scales it.
    void setMovesReference(bool moves);
    [[nodiscard]] bool movesReference() const { return m_movesReference && m_reference.isShown(); }

    [[nodiscard]] const std::vector<Handle>& handles() const { return m_handles; }

Q_SIGNALS:
    void dropped(const QString& shelfId, const fauna::AttachPoint& attachPoint);

private:
    /// What a drag moves, with the drawing and the kit as they were when it began.
    struct Held {
        std::vector<Handle> handles;
        std::shared_ptr<const OrthoDrawing> sheet;
        Shared<Kit> kit;
        bool isMirrorImage = false; ///< The pointer holds the far copy of a mirrored part.
    };

    /// One handle for each selected part and bone.
    [[nodiscard]] std::vector<Handle> selectedWholes() const;
    void restoreReference();
    void paintReference(QPainter& painter) const;
    [[nodiscard]] std::optional<Handle> handleAt(QPointF position) const;
    [[nodiscard]] bool isChosen(const Handle& handle) const;
    void fit();
    void apply(const Held& held, QPointF moved, Gesture gesture);
    void paintHandles(QPainter& painter) const;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool take(const CanvasDrag& drag) override;
    void follow(const CanvasDrag& drag) override;
    void hover(QPointF position) override;
    void wheelEvent(QWheelEvent* event) override;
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
    Held m_held;
    ReferencePicture m_reference;
    QRectF m_referenceAtStart; ///< Of the last drag.
    bool m_movesReference = false;
};

} // namespace fauna
