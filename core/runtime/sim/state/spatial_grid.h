#pragma once

#include "base/vector.h"

#include <bit>
#include <cassert>
#include <cstring>
#include <vector>

namespace fauna {

/// Finds the items near a point, in time that does not grow with their number. The grid wraps round, so a few
/// distant items turn up as well, and callers must check distances.
class SpatialGrid {
public:
    /// Where more than `maxFromCell` items share a cell, only the last that were added are found.
    SpatialGrid(double cellSize, int maxFromCell)
        : m_cellsPerUnit(1 / cellSize), m_maxFromCell(maxFromCell) {}

    /// Empties the grid, and gives it `span` cells on each axis. That must be a power of two.
    void clear(int span) {
        assert(std::has_single_bit(static_cast<unsigned>(span)));
        m_span = span;
        m_firstInCell.resize(static_cast<std::size_t>(span) * span);
        std::memset(m_firstInCell.data(), -1, m_firstInCell.size() * sizeof(int));
        m_entries.clear();
    }

    /// An item may be added at more than one point.
    void add(int item, Vec2 at) {
        int& first = m_firstInCell[indexOf(cellOf(at.x), cellOf(at.y))];
        m_entries.push_back({item, first});
        first = countOf(m_entries) - 1;
    }

    /// Calls `visit(item)` for the items that lie within `reach` of a point on both axes.
    template <class Visit> void forEachWithin(Vec2 at, Vec2 reach, Visit&& visit) const {
        const int left = cellOf(at.x - reach.x), top = cellOf(at.y - reach.y);
        const int right = std::min(cellOf(at.x + reach.x), left + m_span - 1);
        const int bottom = std::min(cellOf(at.y + reach.y), top + m_span - 1);
        for (int row = top; row <= bottom; ++row)
            for (int column = left; column <= right; ++column) {
                int entry = m_firstInCell[indexOf(column, row)];
                for (int found = 0; entry >= 0 && found < m_maxFromCell; ++found) {
                    visit(m_entries[entry].item);
                    entry = m_entries[entry].next;
                }
            }
    }

private:
    /// Each cell has a linked list of these, which -1 ends.
    struct Entry {
        int item, next;
    };

    [[nodiscard]] int cellOf(double coordinate) const { return floorToInt(coordinate * m_cellsPerUnit); }
    [[nodiscard]] std::size_t indexOf(int column, int row) const {
        return (row & (m_span - 1)) * m_span + (column & (m_span - 1));
    }

    double m_cellsPerUnit;
    int m_maxFromCell;
    int m_span = 1;
    std::vector<int> m_firstInCell{-1};
    std::vector<Entry> m_entries;
};

} // namespace fauna
