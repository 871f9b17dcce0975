#pragma once

#include "catalog/catalog.h"
#include "document/document.h"
#include "widgets/grip_widget.h"

namespace fauna {

/// Which gait a species takes at each speed, with its stride and cadence. Grips at the top move the
/// thresholds between gaits; the one at the bottom chooses a speed to watch.
class SpeedChart : public GripWidget {
    Q_OBJECT
public:
    explicit SpeedChart(Document& document);

    void plot(const SpeciesPlan& species);
    /// In m/s.
    [[nodiscard]] double speed() const;
    [[nodiscard]] double xOfFroude(double froude) const;
    [[nodiscard]] std::vector<Grip> grips() override;

Q_SIGNALS:
    void speedChosen();

private:
    void paintContent(QPainter& painter) override;
    void paintAxis(QPainter& painter) const;
    [[nodiscard]] QRectF area() const;
    [[nodiscard]] double froudeAt(double x) const;
    [[nodiscard]] double speedAt(double froude) const;

    Document& m_document;
    std::optional<SpeciesPlan> m_species;
    double m_froude = 0.15, m_topFroude = 6;
};

} // namespace fauna
