#pragma once

#include "timeline/clip_session.h"
#include "timeline/pose_drawing.h"
#include "timeline/pose_handles.h"
#include "widgets/sprite_canvas.h"

#include <QImage>

namespace fauna {

/// The frame at the playhead, enlarged, with handles. Dragging one records a key on that frame.
class PoseCanvas : public SpriteCanvas {
    Q_OBJECT
public:
    explicit PoseCanvas(ClipSession& session);

    void setSide(OrthoSide side);
    void refresh();

    [[nodiscard]] std::vector<PoseHandle> handles() const;

private:
    struct Layer {
        QImage picture;
        Box box;
    };

    struct Drag {
        PoseHandle handle;
        QPointF start, last;
        std::shared_ptr<const PoseDrawing> drawing; ///< As at the start, like `clip`.
        Clip clip;
        double degrees = 0;              ///< How far the pointer has gone round the joint, clockwise.
        Gesture gesture = Gesture::None; ///< None until the pointer has moved.
    };

    [[nodiscard]] std::shared_ptr<const PoseDrawing> draw(int frame) const;
    void drawOnionSkin();
    void fit();
    void record(const Clip& before, Gesture gesture, const std::function<void(ClipKey&)>& pose);
    void follow(QPointF pointer, bool snaps);
    void chooseNextGrip();
    void paintCaption(QPainter& painter) const;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    ClipSession& m_session;
    OrthoSide m_side = OrthoSide::Side;
    std::shared_ptr<const PoseDrawing> m_drawing;
    std::vector<Layer> m_layers; ///< The onion skins, and last the frame itself.
    QColor m_backdrop;
    std::string m_fittedClip;
    std::optional<Drag> m_drag;
};

} // namespace fauna
