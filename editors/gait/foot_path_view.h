#pragma once

#include "document/document.h"
#include "document/specimen_player.h"
#include "widgets/grip_widget.h"

namespace fauna {

/// The line that one foot draws beside the body, with grips for stride and lift, and for the hip's bob.
class FootPathView : public GripWidget {
    Q_OBJECT
public:
    explicit FootPathView(Document& document);

    /// The player must have a specimen.
    void follow(const SpecimenPlayer& player);
    [[nodiscard]] std::vector<Grip> grips() override;

private:
    void paintContent(QPainter& painter) override;
    /// `place` is in leg lengths from the ground under the hip.
    [[nodiscard]] QPointF toWidget(Vec2 place) const;
    [[nodiscard]] Vec2 footAt(double phase) const;

    Document& m_document;
    GaitPlan m_plan;
    double m_stride = 1, m_cycle = 0;
    double m_pixelsPerLeg = 50;
};

} // namespace fauna
