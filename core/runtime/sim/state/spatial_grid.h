#pragma once

#include "base/vector.h"

#include <vector>

namespace fauna {

/// Finds the items near a point, in time that does not grow with their number. The grid wraps round, so a few
/// distant items turn up as well, and callers must check distances.
class SpatialGrid {
public:
    /// Where more than `maxFromCell` items share a cell, only the last that were added are found.
    SpatialGrid(double cellSize, int maxFromCell)
        : m_cellsPerUnit(1 / cellSize), m_maxFromCell(maxFromCell) {}

    /// Empties the grid, and makes room for items numbered from 0 to `items - 1`.
    void clear(int items) {
        m_firstInCell.assign(std::size_t{span} * span, -1);
        m_nextInCell.resize(items);
    }

    void add(int item, Vec2 at) {
        int& first =
            m_firstInCell[indexOf(floorToInt(at.x * m_cellsPerUnit), floorToInt(at.y * m_cellsPerUnit))];
        m_nextInCell[item] = first;
        first = item;
    }

    /// Calls `visit(item)` for the items within at least a cell's size of a point.
    template <class Visit> void forEachNear(Vec2 at, Visit&& visit) const {
        const int column = floorToInt(at.x * m_cellsPerUnit);
        const int row = floorToInt(at.y * m_cellsPerUnit);
        for (int y = row - 1; y <= row + 1; ++y)
            for (int x = column - 1; x <= column + 1; ++x) {
                int item = m_firstInCell[indexOf(x, y)];
                for (int found = 0; item >= 0 && found < m_maxFromCell; ++found) {
                    visit(item);
                    item = m_nextInCell[item];
                }
            }
    }

private:
    /// The cells on each axis.
    static constexpr int span = 16;

    [[nodiscard]] static std::size_t indexOf(int column, int row) {
        return (row & (span - 1)) * span + (column & (span - 1));
    }

    double m_cellsPerUnit;
    int m_maxFromCell;
    std::vector<int> m_firstInCell, m_nextInCell; ///< A linked list for each cell, which -1 ends.
};

} // namespace fauna
