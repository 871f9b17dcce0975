#pragma once

#include <QEvent>
#include <QScrollArea>

namespace fauna {

/// Insists on the room that its content needs, unless it is told to yield: then it scrolls.
class ShrinkableFrame : public QScrollArea {
public:
    explicit ShrinkableFrame(QWidget* content) {
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setWidgetResizable(true);
        setWidget(content);
        setYielding(false);
    }

    void setYielding(bool yields) {
        setHorizontalScrollBarPolicy(yields ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
        setVerticalScrollBarPolicy(horizontalScrollBarPolicy());
        updateGeometry();
    }

    [[nodiscard]] QSize minimumSizeHint() const override {
        return widget() == nullptr || verticalScrollBarPolicy() == Qt::ScrollBarAsNeeded
                   ? QScrollArea::minimumSizeHint()
                   : widget()->minimumSizeHint();
    }

private:
    bool viewportEvent(QEvent* event) override {
        if (event->type() == QEvent::LayoutRequest)
            updateGeometry();
        return QScrollArea::viewportEvent(event);
    }
};

} // namespace fauna
