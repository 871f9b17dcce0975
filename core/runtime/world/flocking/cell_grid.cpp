#include "world/flocking/cell_grid.h"

#include "base/maths.h"

namespace fauna {

void CellGrid::sort(std::span<const Boid> boids, float sight) {
    const int count = countOf(boids);
    Lanes low = loadLanes(boids.data()), high = low;
    for (const Boid& boid : boids) {
        low = lesser(low, loadLanes(&boid));
        high = greater(high, loadLanes(&boid));
    }
    // A scattered flock gets larger cells, so that memory follows its count and not its extent.
    const auto mostCells = static_cast<float>(16 * count + 64);
    constexpr int border = 2 * columnsInSight + 1;
    Lanes perCell = Lanes{columnsInSight, 1, 0, 0} / sight, span = (high - low) * perCell;
    for (; (span[0] + border) * (span[1] + 3) > mostCells; span = (high - low) * perCell)
        perCell *= 0.7F;
    m_columns = static_cast<int>(span[0]) + border;
    m_rows = static_cast<int>(span[1]) + 3;

    m_starts.assign(static_cast<std::size_t>(m_columns) * m_rows + 1, 0);
    m_cells.resize(count);
    m_poses.resize(count + laneCount);
    m_order.resize(count + laneCount);
    const int columns = m_columns;

    for (int i = 0; i < count; ++i) {
        const IntLanes at = __builtin_convertvector((loadLanes(&boids[i]) - low) * perCell, IntLanes);
        ++m_starts[m_cells[i] = (at[1] + 1) * columns + at[0] + columnsInSight];
    }
    int sum = 0;
    for (int& start : m_starts)
        start = sum += start;
    for (int i = count - 1; i >= 0; --i) {
        const int place = --m_starts[m_cells[i]];
        m_poses[place] = loadLanes(&boids[i]);
        m_order[place] = i;
    }
    std::fill(m_order.begin() + count, m_order.end(), 0);
}

} // namespace fauna
