#pragma once

#include "document/gesture.h"

#include <QWidget>

#include <functional>
#include <optional>

namespace fauna {

/// A drawing with grips to drag. From the keyboard, Space goes to the next grip and the arrows move it.
class GripWidget : public QWidget {
    Q_OBJECT
public:
    struct Grip {
        QString name;
        QPointF at;
        Qt::Orientations
            ways; ///< One that moves only one way is a line, and can be caught anywhere along it.
        std::function<void(QPointF to, Gesture gesture)> moveTo;
    };

    explicit GripWidget(const QString& name);
    [[nodiscard]] virtual std::vector<Grip> grips() = 0;

protected:
    virtual void paintContent(QPainter& painter) = 0;
    virtual void dragEnded() {}
    [[nodiscard]] bool isDragging() const { return m_drag.has_value(); }

private:
    struct Drag {
        Grip grip; ///< As it was at the start.
        QPointF start;
        Gesture gesture = Gesture::None;
    };

    /// -1 if none is near.
    [[nodiscard]] static int nearest(const std::vector<Grip>& all, QPointF position);

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    std::optional<Drag> m_drag;
    int m_current = 0;
};

} // namespace fauna
