#pragma once

#include "evolve/traits/trial_area.h"

namespace fauna {

/// Items filed by where they are in a trial area, to find those near a point.
template <class T> class NeighbourGrid {
public:
    explicit NeighbourGrid(const TrialArea& area)
        : m_buckets(
              bucketsOver(Vec2{1.0 * area.box().left, 1.0 * area.box().top} * TrialArea::cellSize,
                          Vec2{1.0 * area.box().right, 1.0 * area.box().bottom} * TrialArea::cellSize)) {}

    /// The point must be in the trial area.
    [[nodiscard]] std::vector<T>& at(Vec2 point) { return m_buckets[bucketOf(point)]; }
    [[nodiscard]] const std::vector<std::vector<T>>& buckets() const { return m_buckets.cells(); }
    void clear() {
        forEachPixel(m_buckets.box(), [&](Pixel bucket) { m_buckets[bucket].clear(); });
    }

    /// Visits all within `reach`, and some beyond it.
    template <class Visit> void forEachNear(Vec2 point, double reach, Visit&& visit) const {
        forEachPixel(
            bucketsOver(point - Vec2{reach, reach}, point + Vec2{reach, reach}).clippedTo(m_buckets.box()),
            [&](Pixel bucket) {
                for (const T& item : m_buckets[bucket])
                    visit(item);
            });
    }

private:
    static constexpr double bucketSize = 40;

    [[nodiscard]] static Pixel bucketOf(Vec2 point) {
        return {floorToInt(point.x / bucketSize), floorToInt(point.y / bucketSize)};
    }
    [[nodiscard]] static Box bucketsOver(Vec2 from, Vec2 to) {
        return {bucketOf(from).x, bucketOf(from).y, bucketOf(to).x + 1, bucketOf(to).y + 1};
    }

    Grid<std::vector<T>> m_buckets;
};

} // namespace fauna
