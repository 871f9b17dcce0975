#pragma once

#include "map/place.h"

#include <array>
#include <cstdint>
#include <vector>

namespace fauna {

/// How much animals have trodden the ground near the focus. Each cell is worn along one axis, and walking
/// across that axis undoes the wear, so a route shows and aimless wandering does not. Wear also heals with
/// time. The grid wraps round, so distant wear is forgotten as new ground is trodden.
class TrailWear {
public:
    static constexpr int cellSize = 8; ///< In ground pixels.
    /// The grid wraps round after this many cells on each axis.
    static constexpr int span = 128;
    /// Wear is measured in pixels walked within a cell. A trail begins to show at `faint`, and wear stops
    /// growing at `bare`.
    static constexpr double faint = 8, bare = 90;

    struct Cell {
        int column = 0, row = 0;  ///< From the ground's origin.
        double worn = 0;          ///< As it was at `trodden`.
        std::int64_t trodden = 0; ///< The tick at which it was last trodden.
        int axis = 0;             ///< An index into `axes`.
    };

    /// The step to the next cell along each axis: east, south-east, south and south-west.
    static constexpr std::array<std::array<int, 2>, 4> axes{{{1, 0}, {1, 1}, {0, 1}, {-1, 1}}};

    void tread(Place place, int axis, double distance, std::int64_t tick);
    /// It means something only where there is wear.
    [[nodiscard]] int axisOfCell(int column, int row) const { return m_cells[indexOf(column, row)].axis; }
    /// 0 if the ground there is worn along another axis.
    [[nodiscard]] double along(Place place, int axis, std::int64_t tick) const;

    [[nodiscard]] double atCell(int column, int row, std::int64_t tick) const {
        constexpr double healingPerTick = 1.0 / 2500;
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
