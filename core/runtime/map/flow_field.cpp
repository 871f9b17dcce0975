#include "map/flow_field.h"

#include <array>

namespace fauna {

FlowField::FlowField(const TileMap& map, Vec2 middle, Vec2 reach, const GoalTest& isGoal) {
    // A border of cells that cannot be walked on keeps every step of the search inside the grid.
    const TileRange range = map.layout().tilesCovering(middle - reach, middle + reach);
    m_corner = range.first + TileCoord{-1, -1};
    m_columns = range.last.u - range.first.u + 3;
    m_rows = range.last.v - range.first.v + 3;
    m_cells.resize(static_cast<std::size_t>(m_columns) * m_rows);

    std::vector<int> goals;
    for (int index = 0; index < countOf(m_cells); ++index) {
        const TileCoord coord = m_corner + TileCoord{index / m_rows, index % m_rows};
        if (!isWithin(map.centreOf(coord) - middle, reach))
            continue;
        const Tile tile = map.at(coord);
        if (tile.level == waterLevel || tile.isBlocked)
            continue;
        m_cells[index].level = tile.level;
        m_cells[index].isRamp = tile.isRamp;
        if (isGoal(coord, tile)) {
            m_cells[index].cost = 0;
            goals.push_back(index);
        }
    }
    spreadFrom(std::move(goals));
}

/// A breadth-first search, which visits a cell again whenever it finds a cheaper way to it.
void FlowField::spreadFrom(std::vector<int> goals) {
    constexpr std::array<TileCoord, 8> steps{
        {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};
    constexpr int straightCost = 5, diagonalCost = 7, climbCost = 12;
    std::vector<int>& queue = goals;
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const int from = queue[head];
        const Cell here = m_cells[from];
        for (const TileCoord step : steps) {
            const int to = from + step.u * m_rows + step.v;
            Cell& there = m_cells[to];
            const int rise = std::abs(there.level - here.level);
            const bool isDiagonal = step.u != 0 && step.v != 0;
            const bool cutsCorner =
                isDiagonal && (rise > 0 || m_cells[from + step.u * m_rows].level != here.level ||
                               m_cells[from + step.v].level != here.level);
            const bool needsLeap = !Surface{here.level, here.isRamp}.joins({there.level, there.isRamp});
            const int cost =
                here.cost + (isDiagonal ? diagonalCost : straightCost) + (needsLeap ? climbCost : 0);
            if (there.level == waterLevel || rise > 1 || cutsCorner || cost >= there.cost)
                continue;
            there = {cost, there.level, static_cast<std::int8_t>(-step.u), static_cast<std::int8_t>(-step.v),
                     there.isRamp};
            queue.push_back(to);
        }
    }
}

int FlowField::indexOf(TileCoord tile) const {
    const int u = tile.u - m_corner.u;
    const int v = tile.v - m_corner.v;
    return u >= 0 && v >= 0 && u < m_columns && v < m_rows ? u * m_rows + v : -1;
}

bool FlowField::isGoal(TileCoord tile) const {
    const int index = indexOf(tile);
    return index >= 0 && m_cells[index].cost == 0;
}

TileCoord FlowField::next(TileCoord tile) const {
    const int index = indexOf(tile);
    return index < 0 ? tile : tile + TileCoord{m_cells[index].u, m_cells[index].v};
}

} // namespace fauna
