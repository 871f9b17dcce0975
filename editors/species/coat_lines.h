#pragma once

#include "document/model.h"
#include "widgets/grip_widget.h"

namespace fauna {

/// A species from the side, with lines to drag where its back and belly meet its flank.
class CoatLines : public GripWidget {
    Q_OBJECT
public:
    CoatLines(Document& document, EntityRef species);

    void follow(const Model& model, const Specimen& specimen);
    [[nodiscard]] std::vector<Grip> grips() override;

private:
    void paintContent(QPainter& painter) override;
    [[nodiscard]] int zoom() const;
    /// Where a share of the trunk's height is shown.
    [[nodiscard]] double yOf(double share) const;

    Document& m_document;
    EntityRef m_entity;
    QImage m_picture;
    QColor m_backdrop;
    Box m_box;
    Countershading m_lines;
    std::optional<Interval<double>>
        m_trunk; ///< Its underside and top on the sprite; nothing if no part is countershaded.
};

} // namespace fauna
