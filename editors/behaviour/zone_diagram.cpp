#include "behaviour/zone_diagram.h"

#include "base/vector.h"

#include <QPainter>

namespace fauna {

ZoneDiagram::ZoneDiagram() : GripWidget(tr("Zones")) {
    setObjectName("zones");
    setMinimumSize(150, 150);
}

void ZoneDiagram::show(const FlockRules& rules) {
    m_rules = rules;
    m_widest = isDragging() ? m_widest : 1.5 * std::max(rules.sight, rules.spacing);
    update();
}

double ZoneDiagram::shown(double radius) const {
    return std::sqrt(radius / m_widest) * std::min(width(), height()) / 2;
}

std::vector<GripWidget::Grip> ZoneDiagram::grips() {
    const QPointF middle = QRectF(rect()).center();
    const auto grip = [&](const QString& name, const std::string& key, double radius, double turns,
                          double most) {
        const Vec2 way = direction(turns) * shown(radius);
        return Grip{name, middle + QPointF(way.x, way.y), Qt::Horizontal | Qt::Vertical,
                    [this, middle, key, most](QPointF to, Gesture gesture) {
                        const double share = QLineF(middle, to).length() / shown(m_widest);
                        Q_EMIT dragged(key, std::clamp(std::round(share * share * m_widest), 1.0, most),
                                       gesture);
                    }};
    };
    std::vector<Grip> all{grip(tr("Spacing"), "spacing", m_rules.spacing, 0.08, 60),
                          grip(tr("Sight"), "sight", m_rules.sight, 0, 1000)};
    if (m_rules.rule == FlockRule::Zones)
        all.push_back(grip(tr("Align within"), "align_within", m_rules.alignWithin, -0.08, 600));
    return all;
}

void ZoneDiagram::paintContent(QPainter& painter) {
    constexpr double sixteenthsPerRadian = 16 * 57.29578;
    const bool hasZones = m_rules.rule == FlockRule::Zones;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    const auto zone = [&](double radius, double inner, QRgb colour, double viewCosine, const QString& name) {
        const double reach = shown(radius),
                     half = std::acos(std::clamp(viewCosine, -1.0, 1.0)) * sixteenthsPerRadian;
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(colour));
        painter.drawPie(QRectF(-reach, -reach, 2 * reach, 2 * reach), roundToInt(90 * 16 - half),
                        roundToInt(2 * half));
        painter.setPen(Qt::white);
        if (reach - shown(inner) > 0.8 * fontMetrics().height())
            painter.drawText(QRectF(-reach, -reach, 2 * reach, reach - shown(inner)), Qt::AlignCenter, name);
    };
    zone(m_rules.sight, hasZones ? m_rules.alignWithin : m_rules.spacing, 0x3f6f9f,
         hasZones ? m_rules.viewCosine : -1, hasZones ? tr("attract") : tr("heed"));
    if (hasZones)
        zone(m_rules.alignWithin, m_rules.spacing, 0x4c8f55, m_rules.viewCosine, tr("align"));
    zone(m_rules.spacing, 0, 0xb8523c, -1, shown(m_rules.spacing) > 30 ? tr("repel") : QString());
    painter.setBrush(Qt::white);
    painter.drawPolygon(QPolygonF{{0, -6}, {4, 5}, {0, 3}, {-4, 5}});
}

} // namespace fauna
