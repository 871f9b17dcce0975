#pragma once

#include "analysis/gene_handles.h"
#include "document/showcase.h"
#include "species/side_portrait.h"

namespace fauna {

/// The inspector has a gene's whole range, over which a drag would be too coarse.
inline constexpr Range usefulGeneRange{-3, 3};

/// A species at the middle of its genes' ranges, with a grip for each gene. A drag moves the whole range.
class GeneGrips : public SidePortrait {
    Q_OBJECT
public:
    GeneGrips();

    /// `variant` is empty for the whole species.
    void follow(const Showcase& showcase, Seed seed, const std::string& variant);
    [[nodiscard]] std::vector<Grip> grips() override;

Q_SIGNALS:
    void moved(const std::string& gene, fauna::Interval<double> range, fauna::Gesture gesture);

private:
    void paintContent(QPainter& painter) override;

    std::vector<GeneHandle> m_handles;
    IdMap<Interval<double>> m_ranges;
};

} // namespace fauna
