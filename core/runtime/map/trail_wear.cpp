#include "map/trail_wear.h"

#include <algorithm>
#include <cassert>
#include <iterator>

namespace fauna {

void TrailWear::tread(Place place, int axis, double distance, std::int64_t tick) {
    assert(isIndex(axis, axes));
    const Vec2 cells = place.onGround() * (1.0 / cellSize);
    const int column = floorToInt(cells.x), row = floorToInt(cells.y);
    const double before = atCell(column, row, tick);
    const int wornAxis = before > 0 ? axisOfCell(column, row) : axis;
    // Crossing a trail does it less harm than following it does good.
    constexpr double harmOfCrossing = 0.3;
    const double change = axis == wornAxis ? distance : -harmOfCrossing * distance;
    m_cells[indexOf(column, row)] = {column, row, std::clamp(before + change, 0.0, bare), tick, wornAxis};
}

double TrailWear::along(Place place, int axis, std::int64_t tick) const {
    const Vec2 cells = place.onGround() * (1.0 / cellSize);
    const int column = floorToInt(cells.x), row = floorToInt(cells.y);
    return axisOfCell(column, row) == axis ? atCell(column, row, tick) : 0;
}

std::vector<TrailWear::Cell> TrailWear::wornCells() const {
    std::vector<Cell> worn;
    std::copy_if(m_cells.begin(), m_cells.end(), std::back_inserter(worn),
                 [](const Cell& cell) { return cell.worn > 0; });
    return worn;
}

} // namespace fauna
