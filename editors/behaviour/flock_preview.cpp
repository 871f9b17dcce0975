#include "behaviour/flock_preview.h"

#include <QPainter>

namespace fauna {

FlockPreview::FlockPreview() {
    setAccessibleName(tr("A trial flock"));
    setMinimumSize(150, 150);
}

void FlockPreview::advance(int ticks) {
    constexpr double easingPerTick = 0.03, minReach = 60, margin = 1.15;
    m_flock.advance(ticks);
    const std::vector<Boid> boids = m_flock.boids();
    Vec2 centre;
    for (const Boid& boid : boids)
        centre = centre + Vec2{boid.x, boid.y} * (1.0 / countOf(boids));
    const double easing = 1 - std::pow(1 - easingPerTick, ticks);
    m_centre = m_centre + (centre - m_centre) * easing;
    double widest = minReach;
    for (const Boid& boid : boids)
        widest = std::max(widest, margin * length(Vec2{boid.x, boid.y} - m_centre));
    m_reach = mix(m_reach, widest, easing);
    update();
}

void FlockPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().highlight());
    const double zoom = std::min(width(), height()) / (2 * m_reach);
    for (const Boid& boid : m_flock.boids()) {
        const QPointF at = QRectF(rect()).center() + QPointF(boid.x - m_centre.x, boid.y - m_centre.y) * zoom,
                      ahead(boid.headingX, boid.headingY), side(-boid.headingY, boid.headingX);
        painter.drawPolygon(
            QPolygonF{at + 5 * ahead, at - 3 * ahead + 2.5 * side, at - 3 * ahead - 2.5 * side});
    }
}

} // namespace fauna
