#include "ecology_page/web_diagram.h"

#include "pack/entity.h"
#include "widgets/pixel_view.h"

#include <QMouseEvent>
#include <QPainter>

namespace fauna {

constexpr double nodeReach = 18;

WebDiagram::WebDiagram() {
    setAccessibleName(tr("Food web"));
    setMouseTracking(true);
}

void WebDiagram::plot(RunPtr run, int picked) {
    m_picked = picked;
    update();
    if (std::exchange(m_run, std::move(run)) == m_run)
        return;
    const std::vector<int> levels = m_run->levels();
    m_rows.assign(levels.empty() ? 0 : *std::max_element(levels.begin(), levels.end()) + 1, {});
    for (int member = 0; member < m_run->members(); ++member)
        m_rows[levels[member]].push_back(m_run->web.members[member].species);
    if (!m_run->web.starving.empty())
        m_rows.push_back(m_run->web.starving);
    m_icons.clear();
}

QPointF WebDiagram::positionOf(int species) const {
    for (int level = 0; level < countOf(m_rows); ++level)
        if (const auto found = std::find(m_rows[level].begin(), m_rows[level].end(), species);
            found != m_rows[level].end()) {
            const auto place = static_cast<int>(found - m_rows[level].begin());
            const bool isStaggered = width() < 2.3 * nodeReach * countOf(m_rows[level]);
            return {nodeReach + (width() - 2 * nodeReach) * (place + 0.5) / countOf(m_rows[level]),
                    height() * (1 - (level + 0.5) / countOf(m_rows)) +
                        (isStaggered ? (place % 2 * 2 - 1) * nodeReach : 0)};
        }
    return {};
}

int WebDiagram::speciesAt(QPointF position) const {
    for (const std::vector<int>& row : m_rows)
        for (const int species : row)
            if (QLineF(positionOf(species), position).length() < nodeReach + 2)
                return species;
    return -1;
}

void WebDiagram::paintEvent(QPaintEvent* /*event*/) {
    if (m_run == nullptr)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const std::vector<Member>& members = m_run->web.members;
    for (const Link& link : m_run->web.links) {
        QColor colour = m_run->colourOf(link.hunter);
        colour.setAlpha(m_picked < 0 || m_picked == link.hunter || m_picked == link.prey ? 255 : 60);
        QLineF line(positionOf(members[link.prey].species), positionOf(members[link.hunter].species));
        painter.setPen(QPen(colour, 1.8));
        painter.setBrush(colour);
        painter.drawLine(line);
        line.setLength(std::max(line.length() - nodeReach - 5, 1.0));
        painter.drawEllipse(line.p2(), 2.5, 2.5);
    }
    painter.setPen(QPen(palette().text(), 2, Qt::DashLine));
    if (m_dragged >= 0)
        painter.drawLine(positionOf(m_dragged), m_pointer);
    for (const std::vector<int>& row : m_rows)
        for (const int species : row) {
            const int member = m_run->web.memberOf(species);
            const QRectF node(positionOf(species) - QPointF(nodeReach, nodeReach),
                              QSizeF(2 * nodeReach, 2 * nodeReach));
            if (!m_icons.contains(species))
                m_icons[species] =
                    thumbnailOf(*m_run->catalog, {Section::Species, m_run->catalog->species[species].id});
            painter.fillRect(node, member >= 0 ? m_run->colourOf(member) : QColor(Qt::red));
            m_icons[species].paint(&painter, node.toRect().adjusted(2, 2, -2, -2));
            if (member < 0)
                painter.drawText(node.bottomLeft() + QPointF(0, fontMetrics().ascent()), tr("no food"));
        }
}

void WebDiagram::mousePressEvent(QMouseEvent* event) {
    m_dragged = speciesAt(m_pointer = event->position());
}

void WebDiagram::mouseMoveEvent(QMouseEvent* event) {
    const int species = speciesAt(m_pointer = event->position());
    setToolTip(species >= 0 ? asTip(toQt(entityName(m_run->catalog->pack,
                                                    {Section::Species, m_run->catalog->species[species].id})))
                            : QString());
    update();
}

void WebDiagram::mouseReleaseEvent(QMouseEvent* event) {
    const int hunter = std::exchange(m_dragged, -1), prey = speciesAt(event->position());
    update();
    if (hunter >= 0 && prey == hunter)
        Q_EMIT picked(m_run->catalog->species[hunter].id);
    else if (hunter >= 0 && prey >= 0)
        Q_EMIT linked(m_run->catalog->species[hunter].id, m_run->catalog->species[prey].id);
}

} // namespace fauna
