#include "widgets/specimen_grid.h"

#include "widgets/pixel_view.h"
#include "widgets/specimen_views.h"

#include <QKeyEvent>
#include <QPainter>

namespace fauna {

SpecimenGrid::SpecimenGrid() {
    setFocusPolicy(Qt::StrongFocus);
    setMinimumHeight(70);
    setAccessibleName(tr("Specimens"));
}

void SpecimenGrid::setSpecimen(const std::optional<Showcase>& showcase, const std::vector<Specimen>& recipes,
                               QStringList captions) {
    m_players.resize(showcase ? recipes.size() : 0);
    for (std::size_t i = 0; i < m_players.size(); ++i)
        m_players[i].setSpecimen(showcase, recipes[i]);
    m_captions = std::move(captions);
    if (std::any_of(m_choices.begin(), m_choices.end(), [&](int cell) { return cell >= countOf(m_players); }))
        m_choices = {0};
    update();
}

void SpecimenGrid::advance(int ticks) {
    for (SpecimenPlayer& player : m_players)
        player.advance(ticks);
    update();
}

void SpecimenGrid::setChoice(int cell) {
    m_choices = {cell};
    update();
}

int SpecimenGrid::columns() const {
    const int count = std::max(countOf(m_players), 1);
    const auto sideWith = [&](int across) {
        return std::min(floorToInt(width() / m_aspect / across),
                        height() / ((count + across - 1) / across) - fontMetrics().height());
    };
    int best = count;
    for (int across = count; across > 0; --across)
        best = sideWith(across) > sideWith(best) ? across : best;
    return best;
}

QRectF SpecimenGrid::cellRect(int cell) const {
    const int across = columns(), down = (countOf(m_players) + across - 1) / across, row = cell / across;
    const QSizeF each(1.0 * width() / across, 1.0 * height() / down);
    return QRectF(QPointF(cell % across * each.width(), row * each.height()), each).adjusted(1, 1, -1, -1);
}

void SpecimenGrid::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    if (m_players.empty())
        painter.drawText(rect(), Qt::AlignCenter, tr("Select a species or a kit to see its seeds."));
    Box reach;
    for (SpecimenPlayer& player : m_players)
        reach = reach.unitedWith(player.reach(Facing::East));
    for (int i = 0; i < countOf(m_players); ++i) {
        const QRectF cell = cellRect(i), stage = cell.adjusted(2, 2, -2, -fontMetrics().height());
        const QImage picture = portrait(m_players[i], Facing::East, reach.grown(2));
        const bool isChosen = std::find(m_choices.begin(), m_choices.end(), i) != m_choices.end();
        painter.setClipRect(cell);
        painter.fillRect(cell, isChosen ? palette().highlight() : palette().base());
        painter.setPen(palette().color(isChosen ? QPalette::HighlightedText : QPalette::PlaceholderText));
        painter.drawText(cell, Qt::AlignHCenter | Qt::AlignBottom, m_captions.value(i));
        painter.setClipRect(stage);
        painter.fillRect(stage, picture.pixelColor(0, 0));
        drawPixels(painter, picture, stage,
                   wholeZoom({reach.width(), reach.height()}, stage.size(), devicePixelRatioF()));
    }
}

void SpecimenGrid::choose(int cell, bool adds) {
    if (cell < 0 || cell >= countOf(m_players))
        return;
    if (!adds)
        m_choices = {cell};
    else if (std::erase(m_choices, cell) == 0 || m_choices.empty())
        m_choices.push_back(cell);
    update();
    Q_EMIT chose();
}

void SpecimenGrid::mousePressEvent(QMouseEvent* event) {
    for (int cell = 0; cell < countOf(m_players); ++cell)
        if (cellRect(cell).contains(event->position()))
            choose(cell, event->modifiers().testFlag(Qt::ControlModifier));
}

void SpecimenGrid::keyPressEvent(QKeyEvent* event) {
    if (event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down)
        choose(m_choices.back() + std::array{-1, -columns(), 1, columns()}[event->key() - Qt::Key_Left],
               event->modifiers().testFlag(Qt::ControlModifier));
    else
        QWidget::keyPressEvent(event);
}

} // namespace fauna
