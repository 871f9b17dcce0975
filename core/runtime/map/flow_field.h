#pragma once

#include "map/tile_map.h"

#include <functional>

namespace fauna {

/// The shortest walk from every tile in a box of ground to the nearest goal tile. Any number of animals can
/// follow one field. Its ways keep to dry, unblocked land, and climb one level at a time, by a ramp if
/// there is one near.
class FlowField {
public:
    using GoalTest = std::function<bool(TileCoord, const Tile&)>;

    /// A field that covers nothing.
    FlowField() = default;
    /// Covers the tiles whose centres lie within `reach` of the point `middle` on both axes.
    FlowField(const TileMap& map, Vec2 middle, Vec2 reach, const GoalTest& isGoal);

    [[nodiscard]] bool isGoal(TileCoord tile) const;
    /// The next tile on the way. It is the tile itself at a goal, and wherever there is no way.
    [[nodiscard]] TileCoord next(TileCoord tile) const;

private:
    static constexpr int noWay = 1 << 30;

    struct Cell {
        int cost = noWay;               ///< Of the way to the nearest goal.
        std::int8_t level = waterLevel; ///< A tile that cannot be walked on counts as water.
        std::int8_t u = 0, v = 0;       ///< The step to the next tile.
        bool isRamp = false;
    };

    /// -1 outside the field.
    [[nodiscard]] int indexOf(TileCoord tile) const;
    void spreadFrom(std::vector<int> goals);

    TileCoord m_corner;
    int m_columns = 0, m_rows = 0;
    std::vector<Cell> m_cells; ///< Column by column.
};

} // namespace fauna
