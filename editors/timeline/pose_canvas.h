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

    struct Held {
        PoseHandle handle;
        QPointF last;
        std::shared_ptr<const PoseDrawing> drawing; ///< As at the start, like `clip`.
        Clip clip;
        double degrees = 0; ///< How far the pointer has gone round the joint, clockwise.
    };

    [[nodiscard]] std::shared_ptr<const PoseDrawing> draw(int frame) const;
    void drawOnionSkin();
    void fit();
    void record(const Clip& before, Gesture gesture, const std::function<void(ClipKey&)>& pose);
    void chooseNextGrip();
    void paintCaption(QPainter& painter) const;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool take(const CanvasDrag& drag) override;
    void follow(const CanvasDrag& drag) override;
    void hover(QPointF position) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    ClipSession& m_session;
    OrthoSide m_side = OrthoSide::Side;
    std::shared_ptr<const PoseDrawing> m_drawing;
    std::vector<Layer> m_layers; ///< The onion skins, and last the frame itself.
    QColor m_backdrop;
    std::string m_fittedClip;
    Held m_held; ///< By the last drag.
};

} // namespace fauna
