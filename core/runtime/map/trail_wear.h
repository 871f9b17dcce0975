#pragma once

#include "map/place.h"

#include <cstdint>
#include <vector>

namespace fauna {

/// How much animals have trodden the ground near the focus. Wear heals with time. Its grid wraps round, so
/// distant wear is forgotten as new ground is trodden.
class TrailWear {
public:
    static constexpr int cellSize = 8; ///< In ground pixels.
    /// The grid wraps round after this many cells on each axis.
    static constexpr int span = 128;
    /// Wear is measured in pixels walked within a cell. A trail begins to show at `faint`, and wear stops
    /// growing at `bare`.
    static constexpr double faint = 26, bare = 90;

    struct Cell {
        int column = 0, row = 0;  ///< From the ground's origin.
        double worn = 0;          ///< As it was at `trodden`.
        std::int64_t trodden = 0; ///< The tick at which it was last trodden.
    };

    void tread(Place place, double distance, std::int64_t tick);
    [[nodiscard]] double at(Place place, std::int64_t tick) const;

    [[nodiscard]] double atCell(int column, int row, std::int64_t tick) const {
        constexpr double healingPerTick = 1.0 / 900;
        const Cell& cell = m_cells[indexOf(column, row)];
        if (cell.column != column || cell.row != row)
            return 0;
        return std::max(cell.worn - healingPerTick * static_cast<double>(tick - cell.trodden), 0.0);
    }

    // For saving and restoring.
    [[nodiscard]] std::vector<Cell> wornCells() const;
    void setCell(const Cell& cell) { m_cells[indexOf(cell.column, cell.row)] = cell; }

private:
    [[nodiscard]] static std::size_t indexOf(int column, int row) {
        return (row & (span - 1)) * span + (column & (span - 1));
    }

    std::vector<Cell> m_cells = std::vector<Cell>(std::size_t{span} * span);
};

} // namespace fauna
