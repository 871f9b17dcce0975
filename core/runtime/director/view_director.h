#pragma once

#include "sim/director.h"

namespace fauna {

/// Keeps a view lively. While the view holds too few animals of a category, it summons that category's herds.
class ViewDirector final : public Director {
public:
    /// `viewReach` is half the ground that the view shows. Something one pixel higher shows at the same place
    /// if it is `southPerHeight` further south.
    ViewDirector(Vec2 viewReach, double southPerHeight);

    [[nodiscard]] GatheringArea gatheringArea() const override { return m_area; }
    void summonHerds(const Environment& environment, const SpawnBudget& budget,
                     AnimalStore& store) const override;

private:
    GatheringArea m_area;
};

} // namespace fauna
