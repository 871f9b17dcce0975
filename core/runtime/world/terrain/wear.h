#pragma once

#include "world/terrain/place.h"

#include <vector>

namespace fauna {

/// How much the ground round the player has been trodden. It heals with time, and is forgotten far away.
class Wear {
public:
    static constexpr int cellSize = 8;
    /// In pixels walked within a cell: where a trail begins to show, and where it is bare.
    static constexpr double faint = 26, bare = 90;

    void tread(Place place, double distance, std::int64_t tick);
    [[nodiscard]] double at(Place place, std::int64_t tick) const;

    /// Cells count from the ground's origin.
    [[nodiscard]] double atCell(int column, int row, std::int64_t tick) const {
        constexpr double healingPerTick = 1.0 / 900;
        const Cell& cell = m_cells[indexOf(column, row)];
        return cell.column == column && cell.row == row
                   ? std::max(cell.worn - healingPerTick * static_cast<double>(tick - cell.trodden), 0.0)
                   : 0;
    }

    struct Cell {
        int column = 0, row = 0;
        double worn = 0;          ///< In pixels walked, as of `trodden`.
        std::int64_t trodden = 0; ///< A tick.
    };
    [[nodiscard]] std::vector<Cell> wornCells() const;
    void setCell(const Cell& cell) { m_cells[indexOf(cell.column, cell.row)] = cell; }

    /// The grid wraps round after this many cells on each axis.
    static constexpr int span = 128;

private:
    [[nodiscard]] static std::size_t indexOf(int column, int row) {
        return (row & (span - 1)) * span + (column & (span - 1));
    }

    std::vector<Cell> m_cells = std::vector<Cell>(std::size_t{span} * span);
};

} // namespace fauna
