#pragma once

#include "sim/flocking/boid.h"
#include "widgets/grip_widget.h"

namespace fauna {

/// One animal's zones from above, with a grip on each radius.
class ZoneDiagram : public GripWidget {
    Q_OBJECT
public:
    ZoneDiagram();

    void show(const FlockRules& rules);
    [[nodiscard]] std::vector<Grip> grips() override;

Q_SIGNALS:
    /// `key` is one of Flocking's.
    void dragged(const std::string& key, double pixels, fauna::Gesture gesture);

private:
    void paintContent(QPainter& painter) override;
    /// Radii are drawn by their square roots, so that the innermost can be caught.
    [[nodiscard]] double shown(double radius) const;

    FlockRules m_rules;
    double m_widest = 1; ///< The radius that fills the widget. It holds still during a drag.
};

} // namespace fauna
