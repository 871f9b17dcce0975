#pragma once

#include "world/flocking/boid.h"
#include "world/flocking/lanes.h"

#include <algorithm>
#include <span>
#include <vector>

namespace fauna {

/// Up to four boids that lie side by side in a row of cells, with all that could be their neighbours.
struct Block {
    /// In a crush a boid sees only this many from each row, which keeps the cost linear.
    static constexpr int mostFromRow = 128;
    struct Run {
        int begin = 0, end = 0;
    };

    int first = 0, count = 0; ///< In sorted order, as the runs are.
    std::array<Run, 3> rows;
};

/// Boids in the order of a grid's cells, by counting sort.
class CellGrid {
public:
    /// Cells are at least `sight` deep. There must be a boid.
    void sort(std::span<const Boid> boids, float sight);

    /// Position and heading. Both arrays run on past the last boid, so that any block can fill its lanes.
    [[nodiscard]] const Lanes* poses() const { return m_poses.data(); }
    /// The place of each among the boids that were sorted.
    [[nodiscard]] const int* order() const { return m_order.data(); }

    template <class Visit> void forEachBlock(Visit&& visit) const {
        for (int row = 1; row + 1 < m_rows; ++row)
            for (int first = startOf(row * m_columns), end = startOf((row + 1) * m_columns); first < end;
                 first += laneCount) {
                const int count = std::min(laneCount, end - first);
                const int left = m_cells[m_order[first]] - columnsInSight,
                          right = m_cells[m_order[first + count - 1]] + columnsInSight + 1;
                visit(Block{first,
                            count,
                            {runOf(left - m_columns, right - m_columns, first), runOf(left, right, first),
                             runOf(left + m_columns, right + m_columns, first)}});
            }
    }

private:
    /// Narrow cells trim the candidates at the ends of each run.
    static constexpr int columnsInSight = 2;

    [[nodiscard]] int startOf(int cell) const { return m_starts[cell]; }

    [[nodiscard]] Block::Run runOf(int fromCell, int toCell, int near) const {
        const int begin = startOf(fromCell), end = startOf(toCell);
        if (end - begin <= Block::mostFromRow)
            return {begin, end};
        const int first = std::clamp(near - Block::mostFromRow / 2, begin, end - Block::mostFromRow);
        return {first, first + Block::mostFromRow};
    }

    int m_columns = 0, m_rows = 0; ///< With an empty border.
    std::vector<Lanes> m_poses;
    std::vector<int> m_order;
    std::vector<int> m_cells;  ///< By boid, unsorted.
    std::vector<int> m_starts; ///< By cell.
};

} // namespace fauna
