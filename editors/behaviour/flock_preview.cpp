#include "behaviour/flock_preview.h"

#include "base/random_points.h"
#include "sim/locomotion/flock_locomotion.h"

#include <QPainter>

namespace fauna {

FlockPreview::FlockPreview() {
    setAccessibleName(tr("A trial flock"));
    setMinimumSize(150, 150);
}

void FlockPreview::setRules(const FlockRules& rules, float speed) {
    constexpr std::size_t count = 60;
    m_rules = rules;
    while (m_boids.size() < count) {
        Animal animal;
        animal.position.offset = pointInDisc(m_random, 5 * rules.spacing);
        animal.heading = direction(m_random.unit());
        m_boids.push_back(boidOf(animal, {}));
    }
    for (Boid& boid : m_boids)
        boid.wantedSpeed = speed;
}

void FlockPreview::advance(int ticks) {
    constexpr double zoomPerTick = 0.02;
    for (int tick = 0; tick < ticks && !m_boids.empty(); ++tick) {
        // Strays that are out of sight would never come back, so a loose leash stands in for the world's.
        const bool hasZones = m_rules.rule == FlockRule::Zones;
        m_rules.rangeX = m_rules.rangeY = (hasZones ? 14 : 5) * m_rules.spacing;
        m_rules.homing = hasZones ? 0.05F : 0.001F;
        m_flock.step(m_boids, m_rules, m_random.next());
        Vec2 centre;
        for (const Boid& boid : m_boids)
            centre = centre + Vec2{boid.x, boid.y} * (hasZones ? 1.0 / countOf(m_boids) : 0);
        double widest = 8 * m_rules.spacing;
        for (Boid& boid : m_boids) {
            boid.x -= static_cast<float>(centre.x);
            boid.y -= static_cast<float>(centre.y);
            widest = std::max(widest, 1.15 * std::hypot(boid.x, boid.y));
        }
        m_reach = mix(m_reach, widest, zoomPerTick);
    }
    update();
}

void FlockPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().highlight());
    const double zoom = std::min(width(), height()) / (2 * m_reach);
    for (const Boid& boid : m_boids) {
        const QPointF at = QRectF(rect()).center() + QPointF(boid.x, boid.y) * zoom,
                      ahead(boid.headingX, boid.headingY), side(-boid.headingY, boid.headingX);
        painter.drawPolygon(
            QPolygonF{at + 5 * ahead, at - 3 * ahead + 2.5 * side, at - 3 * ahead - 2.5 * side});
    }
}

} // namespace fauna
