#pragma once

#include "catalog/palette_plan.h"
#include "widgets/sprite_canvas.h"

namespace fauna {

/// A terrain's marks side by side, enlarged, with an empty one after them on which to start another.
class MarksCanvas : public SpriteCanvas {
    Q_OBJECT
public:
    static constexpr int maxMarks = 12;

    MarksCanvas();

    void showMarks(const std::vector<Names>& marks, Ramp ramp, const InkColours& colours);
    /// Where a pixel of a mark is on the widget.
    [[nodiscard]] QPointF placeOf(int mark, Pixel at) const;

Q_SIGNALS:
    /// `mark` may be the one past the last.
    void stroked(int mark, fauna::Pixel at, fauna::Gesture gesture);

private:
    bool take(const CanvasDrag& drag) override;
    void follow(const CanvasDrag& drag) override;
    void hover(QPointF /*position*/) override {}
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    std::vector<Names> m_marks;
    Ramp m_ramp;
    InkColours m_colours;
};

} // namespace fauna
