#pragma once

#include "analysis/flock_order.h"
#include "sim/flocking/flock.h"

#include <QWidget>

namespace fauna {

/// Sixty of a species in open space, moved by the world's own step and seen from above.
class FlockPreview : public QWidget {
    Q_OBJECT
public:
    FlockPreview();

    /// The flock carries on from where it is, so its past still counts.
    void setRules(const FlockRules& rules, float speed);
    void advance(int ticks);
    [[nodiscard]] FlockOrder order() const { return orderOf(m_boids); }

private:
    void paintEvent(QPaintEvent* event) override;

    FlockRules m_rules;
    Flock m_flock;
    std::vector<Boid> m_boids;
    Random m_random{1};
    double m_reach = 100; ///< Half the ground shown.
};

} // namespace fauna
