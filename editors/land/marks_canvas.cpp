#include "land/marks_canvas.h"

#include "render/ground_cover.h"

#include <QPainter>

namespace fauna {
namespace {

constexpr int marksInRow = 6;

Box boxOfMark(int mark) {
    return Box{0, 0, markWidth, markHeight}.moved(
        {mark % marksInRow * (markWidth + 1), mark / marksInRow * (markHeight + 1)});
}

} // namespace

MarksCanvas::MarksCanvas() {
    setAccessibleName(tr("Ground marks"));
    setCursor(Qt::CrossCursor);
}

void MarksCanvas::showMarks(const std::vector<Names>& marks, Ramp ramp, const InkColours& colours) {
    m_marks = marks;
    m_ramp = ramp;
    m_colours = colours;
    update();
}

QPointF MarksCanvas::placeOf(int mark, Pixel at) const {
    return toWidget(QPointF(boxOfMark(mark).left + at.x, boxOfMark(mark).top + at.y));
}

bool MarksCanvas::take(const CanvasDrag& drag) {
    follow(drag);
    return true;
}

void MarksCanvas::follow(const CanvasDrag& drag) {
    const QPoint at = toSheet(drag.at).toPoint();
    for (int mark = 0; mark < std::min(countOf(m_marks) + 1, maxMarks); ++mark)
        if (const Box box = boxOfMark(mark); box.contains({at.x(), at.y()}))
            Q_EMIT stroked(mark, {at.x() - box.left, at.y() - box.top}, drag.gesture);
}

void MarksCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintBackdrop(painter, palette().base().color(), false);
    for (int mark = 0; mark < std::min(countOf(m_marks) + 1, maxMarks) && !m_colours.empty(); ++mark) {
        const bool isSpare = mark == countOf(m_marks);
        painter.setOpacity(isSpare ? 0.35 : 1);
        forEachPixel({0, 0, markWidth, markHeight}, [&](Pixel at) {
            const Ink ink =
                inkOfMarkLetter(isSpare ? '.' : m_marks[mark][at.y][at.x], m_ramp).value_or(m_ramp.base);
            painter.fillRect(
                QRectF(placeOf(mark, at) - QPointF(zoom(), zoom()) / 2, QSizeF(zoom() - 1, zoom() - 1)),
                QColor(m_colours[indexOf(ink)].rgb));
        });
    }
}

void MarksCanvas::resizeEvent(QResizeEvent* /*event*/) {
    fitTo(boxOfMark(0).unitedWith(boxOfMark(maxMarks - 1)).grown(1));
}

} // namespace fauna
