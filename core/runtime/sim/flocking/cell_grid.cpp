#include "sim/flocking/cell_grid.h"

#include "base/maths.h"

namespace fauna {
namespace {

/// Turns counts into running totals. They come in whole fours.
void sumInPlace(std::span<int> counts) {
    IntLanes total = {};
    for (std::size_t at = 0; at < counts.size(); at += laneCount) {
        IntLanes sums;
        std::memcpy(&sums, &counts[at], sizeof sums);
        sums += __builtin_shufflevector(sums, IntLanes{}, 4, 0, 1, 2);
        sums += __builtin_shufflevector(IntLanes{}, sums, 0, 1, 4, 5) + total;
        std::memcpy(&counts[at], &sums, sizeof sums);
        total = __builtin_shufflevector(sums, sums, 3, 3, 3, 3);
    }
}

/// Working space only grows, as flocks of all sizes share it.
template <class T> T* atLeast(std::vector<T>& space, int size) {
    if (countOf(space) < size)
        space.resize(size);
    return space.data();
}

/// Zeroed counts, in whole fours.
std::span<int> clearedCounts(std::vector<int>& space, int size) {
    const int rounded = (size + laneCount - 1) / laneCount * laneCount;
    const std::span counts(atLeast(space, rounded), rounded);
    std::memset(counts.data(), 0, counts.size_bytes());
    return counts;
}

} // namespace

void CellGrid::layOut(std::span<const Boid> boids, float sight) {
    Lanes low = loadLanes(boids.data()), high = low;
    for (const Boid& boid : boids) {
        low = lesser(loadLanes(&boid), low);
        high = greater(loadLanes(&boid), high);
    }
    // A scattered flock gets larger cells, so that the work follows its count and not its extent.
    const auto maxCells = static_cast<float>(16 * boids.size() + 64);
    constexpr int border = 2 * columnsInSight + 1;
    Lanes perUnit = Lanes{columnsInSight, 1, 0, 0} / sight, span = (high - low) * perUnit;
    for (; (span[0] + border) * (span[1] + 3) > maxCells; span = (high - low) * perUnit)
        perUnit *= 0.7F;
    m_columnCount = static_cast<int>(span[0]) + border;
    m_rowCount = static_cast<int>(span[1]) + 1;
    m_corner = low;
    m_cellsPerUnit = perUnit;
    m_outOfSight = high + 2 * sight;
}

void CellGrid::sortIntoRows(std::span<const Boid> boids, float sight) {
    layOut(boids, sight);
    const int count = countOf(boids);
    const float top = m_corner[1], rowsPerUnit = m_cellsPerUnit[1];
    const std::span starts = clearedCounts(m_rowStarts, m_rowCount + 2);
    int *rows = atLeast(m_cells, count), *order = atLeast(m_boidsByRow, count);
    Lanes* records = atLeast(m_recordsByRow, count);
    for (int boid = 0; boid < count; ++boid)
        ++starts[rows[boid] = static_cast<int>((boids[boid].y - top) * rowsPerUnit)];
    sumInPlace(starts);
    for (int boid = count - 1; boid >= 0; --boid) {
        const int place = --starts[rows[boid]];
        records[place] = loadLanes(&boids[boid]);
        order[place] = boid;
    }
    m_rows[0].count = 0;
    clearedCounts(m_rows[0].starts, m_columnCount + 1);
    sortIntoColumns(0, m_rows[1]);
}

void CellGrid::sortIntoColumns(int row, Row& sorted) {
    const int first = m_rowStarts[row], count = sorted.count = m_rowStarts[row + 1] - first;
    const float left = m_corner[0], columnsPerUnit = m_cellsPerUnit[0];
    const std::span starts = clearedCounts(sorted.starts, m_columnCount + 1);
    const Lanes* unsorted = m_recordsByRow.data() + first;
    const int* order = m_boidsByRow.data() + first;
    int *cells = m_cells.data(), *boids = atLeast(sorted.boids, count),
        *columns = atLeast(sorted.columns, count);
    Lanes* records = atLeast(sorted.records, count + laneCount);
    for (int i = 0; i < count; ++i)
        ++starts[cells[i] = static_cast<int>((unsorted[i][0] - left) * columnsPerUnit) + columnsInSight];
    sumInPlace(starts);
    for (int i = count - 1; i >= 0; --i) {
        const int column = cells[i], place = --starts[column];
        records[place] = unsorted[i];
        boids[place] = order[i];
        columns[place] = column;
    }
}

int CellGrid::enterRow(int row) {
    const Row &above = m_rows[row % 3], &own = m_rows[(row + 1) % 3];
    Row& below = m_rows[(row + 2) % 3];
    sortIntoColumns(row + 1, below);
    if (own.count > 0)
        mergeBand(above, own, below);
    return own.count;
}

void CellGrid::mergeBand(const Row& above, const Row& own, const Row& below) {
    const int count = above.count + own.count + below.count;
    Lanes* band = atLeast(m_band, count + laneCount);
    m_nearStarts = {above.starts.data(), own.starts.data(), below.starts.data()};
    // Before a boid come those that precede it in its own row, and those of the two others up to some column.
    const auto merge = [band](const Row& row, const int* one, const int* other) {
        const Lanes* records = row.records.data();
        const int* columns = row.columns.data();
        for (std::ptrdiff_t place = 0, end = row.count; place < end; ++place)
            band[place + one[columns[place]] + other[columns[place]]] = records[place];
    };
    merge(above, m_nearStarts[1], m_nearStarts[2]);
    merge(own, m_nearStarts[0] + 1, m_nearStarts[2]);
    merge(below, m_nearStarts[0] + 1, m_nearStarts[1] + 1);
    std::fill_n(band + count, laneCount, m_outOfSight);
}

} // namespace fauna
