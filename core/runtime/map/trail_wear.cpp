#include "map/trail_wear.h"

#include <algorithm>
#include <iterator>

namespace fauna {

void TrailWear::tread(Place place, double distance, std::int64_t tick) {
    const Vec2 cells = place.onGround() * (1.0 / cellSize);
    const int column = floorToInt(cells.x), row = floorToInt(cells.y);
    m_cells[indexOf(column, row)] = {column, row, std::min(atCell(column, row, tick) + distance, bare), tick};
}

double TrailWear::at(Place place, std::int64_t tick) const {
    const Vec2 cells = place.onGround() * (1.0 / cellSize);
    return atCell(floorToInt(cells.x), floorToInt(cells.y), tick);
}

std::vector<TrailWear::Cell> TrailWear::wornCells() const {
    std::vector<Cell> worn;
    std::copy_if(m_cells.begin(), m_cells.end(), std::back_inserter(worn),
                 [](const Cell& cell) { return cell.worn > 0; });
    return worn;
}

} // namespace fauna
