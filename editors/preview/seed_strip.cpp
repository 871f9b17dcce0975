#include "preview/seed_strip.h"

#include "widgets/pixel_view.h"
#include "widgets/stages.h"

#include <QKeyEvent>
#include <QPainter>

namespace fauna {

SeedStrip::SeedStrip(Workspace workspace) : LiveView(workspace) {
    setFocusPolicy(Qt::StrongFocus);
    setMinimumHeight(70);
    setAccessibleName(tr("Seeds"));
}

void SeedStrip::refresh() {
    const std::optional<Model> model = modelFor(catalog(), viewpoint().entity());
    const int cellWidth = std::clamp(height() - fontMetrics().height(), 70, 160);
    m_performers.resize(model ? std::max(width() / cellWidth, 1) : 0);
    if (viewpoint().seed() - m_first >= m_performers.size())
        m_first = viewpoint().seed();
    m_reach = {};
    for (std::size_t i = 0; i < m_performers.size(); ++i) {
        m_performers[i].cast(model, m_first + static_cast<Seed>(i));
        m_reach = m_reach.unitedWith(m_performers[i].reach(Facing::East));
    }
}

void SeedStrip::animate(int ticks) {
    for (Performer& performer : m_performers)
        performer.advance(ticks);
    update();
}

QRectF SeedStrip::cellOf(int index) const {
    const double each = 1.0 * width() / countOf(m_performers);
    return QRectF(index * each, 0, each, height()).adjusted(2, 3, -2, -3);
}

void SeedStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    if (m_performers.empty())
        painter.drawText(rect(), Qt::AlignCenter, tr("Select a species or a kit to see its seeds."));
    for (int i = 0; i < countOf(m_performers); ++i) {
        const Seed seed = m_first + static_cast<Seed>(i);
        const QRectF cell = cellOf(i), stage = cell.adjusted(2, 2, -2, -fontMetrics().height());
        const QImage picture = portrait(m_performers[i], Facing::East, m_reach.grown(1));
        const bool isChosen = seed == viewpoint().seed();
        painter.setClipRect(cell);
        painter.fillRect(cell, isChosen ? palette().highlight() : palette().base());
        painter.setPen(palette().color(isChosen ? QPalette::HighlightedText : QPalette::PlaceholderText));
        painter.drawText(cell, Qt::AlignHCenter | Qt::AlignBottom, QString::number(seed));
        painter.setClipRect(stage);
        painter.fillRect(stage, picture.pixelColor(0, 0));
        drawPixels(painter, picture, stage, wholeZoom(picture.size(), stage.size(), devicePixelRatioF()));
    }
}

void SeedStrip::mousePressEvent(QMouseEvent* event) {
    for (int i = 0; i < countOf(m_performers); ++i)
        if (cellOf(i).contains(event->position()))
            viewpoint().setSeed(m_first + static_cast<Seed>(i));
}

void SeedStrip::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        viewpoint().setSeed(event->key() == Qt::Key_Left ? viewpoint().seed() - 1 : viewpoint().seed() + 1);
    else
        QWidget::keyPressEvent(event);
}

} // namespace fauna
