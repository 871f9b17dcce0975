#pragma once

#include "sim/flocking/boid.h"
#include "sim/flocking/simd_vectors.h"

#include <algorithm>
#include <span>
#include <vector>

namespace fauna {

/// Up to four boids that lie side by side in a row of cells, with all that could be their neighbours.
/// A record is the x, y, heading x and heading y of one boid. Both arrays may be read three records past
/// their ends.
struct Block {
    /// In a crush a boid sees only this many, which keeps the cost linear.
    static constexpr int maxCandidates = 256;

    const Lanes* records = nullptr;
    const int* boids = nullptr; ///< Their places among the boids that were sorted.
    int count = 0;
    const Lanes* candidates = nullptr;
    int candidateCount = 0;
};

/// The way from each of four positions to one record.
inline VecLanes offsetTo(const Lanes* record, VecLanes from) {
    const auto* numbers = reinterpret_cast<const float*>(record);
    return {numbers[0] - from.x, numbers[1] - from.y};
}

/// Boids in the order of a grid's cells, by two counting sorts. The second takes a row at a time, so that its
/// work stays in the processor's cache however large the flock.
class CellGrid {
public:
    /// Cells are at least `sight` deep. There must be a boid. A block lasts until its visit ends.
    template <class Visit> void forEachBlock(std::span<const Boid> boids, float sight, Visit&& visit) {
        sortIntoRows(boids, sight);
        for (int row = 0; row < m_rowCount; ++row) {
            const int count = enterRow(row);
            const Row& own = m_rows[(row + 1) % 3];
            for (int first = 0; first < count; first += laneCount)
                visit(blockOf(own, first, std::min(laneCount, count - first)));
        }
    }

private:
    /// Narrow cells trim the candidates at each end.
    static constexpr int columnsInSight = 2;

    /// One row's boids, by column.
    struct Row {
        int count = 0;
        std::vector<Lanes> records;
        std::vector<int> boids, columns;
        std::vector<int> starts; ///< By column.
    };

    void layOut(std::span<const Boid> boids, float sight);
    void sortIntoRows(std::span<const Boid> boids, float sight);
    void sortIntoColumns(int row, Row& sorted);
    /// Rows are entered in order. It gives the row's count.
    int enterRow(int row);
    void mergeBand(const Row& above, const Row& own, const Row& below);

    [[nodiscard]] int bandStartOf(int column) const {
        return m_nearStarts[0][column] + m_nearStarts[1][column] + m_nearStarts[2][column];
    }

    [[nodiscard]] Block blockOf(const Row& own, int first, int count) const {
        const int column = own.columns[first],
                  to = bandStartOf(own.columns[first + count - 1] + columnsInSight + 1);
        int from = bandStartOf(column - columnsInSight);
        if (to - from > Block::maxCandidates) {
            const int middle = bandStartOf(column) + m_nearStarts[0][column + 1] - m_nearStarts[0][column] +
                               first - own.starts[column];
            from = std::clamp(middle - Block::maxCandidates / 2, from, to - Block::maxCandidates);
        }
        return {&own.records[first], &own.boids[first], count, &m_band[from],
                std::min(to - from, Block::maxCandidates)};
    }

    Lanes m_corner = {}, m_cellsPerUnit = {}, m_outOfSight = {};
    int m_rowCount = 0, m_columnCount = 0; ///< The columns include an empty border.
    std::vector<int> m_cells;              ///< Each boid's row; later, the column of each in one row.
    std::vector<int> m_rowStarts;
    std::vector<Lanes> m_recordsByRow;
    std::vector<int> m_boidsByRow;
    std::array<Row, 3> m_rows; ///< They take turns as the row above, the row entered and the row below.
    std::array<const int*, 3> m_nearStarts = {}; ///< Their starts, in that order.
    std::vector<Lanes>
        m_band; ///< Those rows merged column by column, so that a block's candidates are one run.
};

} // namespace fauna
