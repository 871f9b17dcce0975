#include "widgets/flow_layout.h"

#include <QWidget>

namespace fauna {

FlowLayout::FlowLayout(QWidget* parent) : QLayout(parent) {
    setContentsMargins({});
    QLayout::setSpacing(3);
}

int FlowLayout::heightForWidth(int width) const {
    int height = 0;
    for (const QRect& place : placesWithin(width))
        height = std::max(height, place.y() + place.height());
    return height;
}

QSize FlowLayout::minimumSize() const {
    QSize largest(0, 0);
    for (const QLayoutItem* item : m_items)
        largest = largest.expandedTo(item->sizeHint());
    return largest;
}

void FlowLayout::setGeometry(const QRect& area) {
    QLayout::setGeometry(area);
    const QList<QRect> places = placesWithin(area.width());
    for (int i = 0; i < count(); ++i)
        m_items[i]->setGeometry(places[i].translated(area.topLeft()));
}

QList<QRect> FlowLayout::placesWithin(int width) const {
    const int lineHeight = minimumSize().height();
    QList<QRect> places;
    QPoint next;
    for (const QLayoutItem* item : m_items) {
        const int own = item->sizeHint().width();
        if (next.x() > 0 && next.x() + own > width)
            next = {0, next.y() + lineHeight + spacing()};
        places << QRect(next, QSize(own, lineHeight));
        next.rx() += item->isEmpty() ? 0 : own + spacing();
    }
    return places;
}

} // namespace fauna
