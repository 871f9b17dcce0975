#pragma once

#include "base/vector.h"

#include <vector>

namespace fauna {

/// Finds items near a point, in time that does not grow with their number. The grid wraps round, so a few
/// far ones turn up too.
class Buckets {
public:
    /// In a crush, only the last `mostFromCell` added to each cell are found.
    Buckets(double cellSize, int mostFromCell) : m_perCell(1 / cellSize), m_mostFromCell(mostFromCell) {}

    /// Items are numbered from 0 up to `items`.
    void clear(int items) {
        m_firsts.assign(std::size_t{span} * span, -1);
        m_nexts.resize(items);
    }

    void add(int item, Vec2 at) {
        int& first = m_firsts[indexOf(floorToInt(at.x * m_perCell), floorToInt(at.y * m_perCell))];
        m_nexts[item] = first;
        first = item;
    }

    /// Reaches at least a cell's size in every direction.
    template <class Visit> void forEachNear(Vec2 at, Visit&& visit) const {
        const int column = floorToInt(at.x * m_perCell), row = floorToInt(at.y * m_perCell);
        for (int y = row - 1; y <= row + 1; ++y)
            for (int x = column - 1; x <= column + 1; ++x)
                for (int item = m_firsts[indexOf(x, y)], found = 0; item >= 0 && found < m_mostFromCell;
                     item = m_nexts[item], ++found)
                    visit(item);
    }

private:
    static constexpr int span = 16;

    [[nodiscard]] static std::size_t indexOf(int column, int row) {
        return (row & (span - 1)) * span + (column & (span - 1));
    }

    double m_perCell;
    int m_mostFromCell;
    std::vector<int> m_firsts, m_nexts;
};

} // namespace fauna
