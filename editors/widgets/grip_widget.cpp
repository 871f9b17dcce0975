#include "widgets/grip_widget.h"

#include "base/maths.h"
#include "document/qt_strings.h"

#include <QKeyEvent>
#include <QPainter>

namespace fauna {

GripWidget::GripWidget(const QString& name) {
    setAccessibleName(name);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
}

int GripWidget::nearest(const std::vector<Grip>& all, QPointF position) {
    constexpr double reach = 9, alongLine = 0.01;
    int best = -1;
    double least = reach;
    for (int i = 0; i < countOf(all); ++i) {
        const QPointF gap = position - all[i].at;
        const double distance = std::hypot(gap.x() * (all[i].ways.testFlag(Qt::Horizontal) ? 1 : alongLine),
                                           gap.y() * (all[i].ways.testFlag(Qt::Vertical) ? 1 : alongLine));
        best = distance < least ? i : best;
        least = std::min(least, distance);
    }
    return best;
}

void GripWidget::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.save();
    paintContent(painter);
    painter.restore();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().base(), 1.5));
    const std::vector<Grip> all = grips();
    for (int i = 0; i < countOf(all); ++i) {
        painter.setBrush(hasFocus() && i == m_current ? palette().highlight() : palette().text());
        painter.drawEllipse(all[i].at, 5.5, 5.5);
    }
}

void GripWidget::mousePressEvent(QMouseEvent* event) {
    const std::vector<Grip> all = grips();
    if (const int caught = nearest(all, event->position());
        caught >= 0 && event->button() == Qt::LeftButton) {
        m_current = caught;
        m_drag = Drag{all[caught], event->position(), beginGesture()};
        update();
    }
}

void GripWidget::mouseMoveEvent(QMouseEvent* event) {
    if (const std::optional<Drag> drag = m_drag)
        return drag->grip.moveTo(drag->grip.at + event->position() - drag->start, drag->gesture);
    const std::vector<Grip> all = grips();
    const int near = nearest(all, event->position());
    constexpr std::array cursors{Qt::ArrowCursor, Qt::SizeHorCursor, Qt::SizeVerCursor, Qt::SizeAllCursor};
    setCursor(cursors[near < 0 ? 0 : all[near].ways.toInt()]);
    setToolTip(near < 0 ? QString() : asTip(all[near].name));
}

void GripWidget::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_drag.reset();
    dragEnded();
    update();
}

void GripWidget::keyPressEvent(QKeyEvent* event) {
    constexpr std::array<QPointF, 4> steps{{{-4, 0}, {0, -4}, {4, 0}, {0, 4}}};
    const std::vector<Grip> all = grips();
    const int key = all.empty() ? 0 : event->key();
    if (key == Qt::Key_Space)
        m_current = (m_current + 1) % countOf(all);
    else if (key >= Qt::Key_Left && key <= Qt::Key_Down && m_current < countOf(all))
        all[m_current].moveTo(all[m_current].at + steps[key - Qt::Key_Left], Gesture::None);
    else
        QWidget::keyPressEvent(event);
    update();
}

} // namespace fauna
