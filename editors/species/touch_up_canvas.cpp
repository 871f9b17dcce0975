#include "species/touch_up_canvas.h"

#include "widgets/pixel_view.h"

#include <QKeyEvent>
#include <QPainter>

namespace fauna {

TouchUpCanvas::TouchUpCanvas() {
    setAccessibleName(tr("Frame to touch up"));
    setCursor(Qt::CrossCursor);
}

void TouchUpCanvas::showFrame(const Image& frame, const Image& bare, const InkColours& colours,
                              Ink backdrop) {
    const bool isOtherShape = std::exchange(m_bare, bare).box() != bare.box();
    m_frame = frame;
    m_picture = toQImage(frame, colours);
    m_backdrop = colours[indexOf(backdrop)].rgb;
    if (isOtherShape && isFitted() && !isDragging())
        fit();
    update();
}

void TouchUpCanvas::fit() {
    constexpr Box leastRoom{-10, -16, 11, 2};
    fitTo(leastRoom.unitedWith(m_bare.box()).grown(3));
}

Pixel TouchUpCanvas::pixelUnder(QPointF position) const {
    const QPoint pixel = toSheet(position).toPoint();
    return {pixel.x(), pixel.y()};
}

QRectF TouchUpCanvas::rectOf(Pixel pixel) const {
    return {toWidget({pixel.x - 0.5, pixel.y - 0.5}), QSizeF(zoom(), zoom())};
}

bool TouchUpCanvas::take(const CanvasDrag& drag) {
    m_pointer = pixelUnder(drag.start);
    if (!drag.modifiers.testFlag(Qt::AltModifier)) {
        Q_EMIT stroked({m_pointer}, drag.gesture);
        return true;
    }
    if (inkAt(m_frame, m_pointer) != clear)
        Q_EMIT inkPicked(static_cast<Ink>(m_frame[m_pointer]));
    return false;
}

/// A quick drag skips pixels, so each step is filled in as a line.
void TouchUpCanvas::follow(const CanvasDrag& drag) {
    const Pixel from = std::exchange(m_pointer, pixelUnder(drag.at)), way = m_pointer - from;
    const int steps = std::max(std::abs(way.x), std::abs(way.y));
    std::vector<Pixel> line;
    for (int step = 1; step <= steps; ++step)
        line.push_back(from +
                       Pixel{roundToInt(1.0 * way.x * step / steps), roundToInt(1.0 * way.y * step / steps)});
    if (!line.empty())
        Q_EMIT stroked(line, drag.gesture);
}

void TouchUpCanvas::hover(QPointF position) {
    m_pointer = pixelUnder(position);
    update();
}

void TouchUpCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintBackdrop(painter, m_backdrop, false);
    if (!m_picture.isNull())
        paintPixels(painter, m_picture, m_frame.box());
    painter.setPen(QColor(0, 0, 0, 120));
    painter.setBrush(QColor(255, 255, 255, 200));
    forEachPixel(m_frame.box().unitedWith(m_bare.box()), [&](Pixel at) {
        if (inkAt(m_frame, at) != inkAt(m_bare, at))
            painter.drawRect(QRectF(rectOf(at).topLeft(), QSizeF(2, 2)));
    });
    if (!underMouse() && !hasFocus())
        return;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(Qt::black);
    painter.drawRect(rectOf(m_pointer).adjusted(-1, -1, 0, 0));
    painter.setPen(Qt::white);
    painter.drawRect(rectOf(m_pointer).adjusted(0, 0, -1, -1));
}

void TouchUpCanvas::resizeEvent(QResizeEvent* /*event*/) {
    if (!isDragging())
        fit();
}

void TouchUpCanvas::keyPressEvent(QKeyEvent* event) {
    constexpr std::array<Pixel, 4> ways{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}};
    if (event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down) {
        m_pointer = m_pointer + ways[event->key() - Qt::Key_Left];
        update();
    } else if (event->key() == Qt::Key_Space) {
        Q_EMIT stroked({m_pointer}, Gesture::None);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace fauna
