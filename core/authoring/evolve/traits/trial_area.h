#pragma once

#include "map/footing.h"
#include "map/tile_map.h"
#include "raster/grid.h"

namespace fauna {

/// The connected ground on which a trial's plants grow: a pond, or a stretch of meadow. Points are from the
/// world's origin.
class TrialArea {
public:
    static constexpr int cellSize = 8;
    /// About two frames' worth.
    static constexpr int maxCells = 3600;

    /// The roomiest that it finds near the origin. It may be empty.
    TrialArea(const TileMap& map, TerrainSet ground);

    [[nodiscard]] int cells() const { return countOf(m_open); }
    [[nodiscard]] Box box() const { return m_box; }
    [[nodiscard]] static Pixel cellOf(Vec2 point) {
        return {floorToInt(point.x / cellSize), floorToInt(point.y / cellSize)};
    }

    // These need a cell.
    [[nodiscard]] Vec2 anyPoint(Random& random) const;
    [[nodiscard]] Vec2 middle() const;
    /// It is all on one level.
    [[nodiscard]] int height() const { return m_height; }

private:
    std::vector<Pixel> m_open;
    Box m_box;
    int m_height = 0;
};

} // namespace fauna
