#pragma once

#include "document/document.h"
#include "document/showcase.h"
#include "species/side_portrait.h"

namespace fauna {

/// A species from the side, with lines to drag where its back and belly meet its flank.
class CountershadingEditor : public SidePortrait {
    Q_OBJECT
public:
    CountershadingEditor(Document& document, EntityRef species);

    void follow(const Showcase& showcase, const Specimen& specimen);
    [[nodiscard]] std::vector<Grip> grips() override;

private:
    void paintContent(QPainter& painter) override;

    /// Where a share of the trunk's height is shown.
    [[nodiscard]] double yOf(double share) const;

    Document& m_document;
    EntityRef m_entity;

    Countershading m_lines;
    /// Its underside and top on the sprite; nothing if no part is countershaded.
    std::optional<Interval<double>> m_trunk;
};

} // namespace fauna
