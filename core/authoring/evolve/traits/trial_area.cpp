#include "evolve/traits/trial_area.h"

#include "map/footing.h"
#include "raster/shapes.h"
#include "render/viewport.h"

#include "base/random_points.h"
#include <queue>
#include <set>

namespace fauna {
namespace {

Vec2 middleOf(Pixel cell) {
    return Vec2{cell.x + 0.5, cell.y + 0.5} * TrialArea::cellSize;
}

/// Grows from a cell, nearest first, so that open land gives a disc.
std::vector<Pixel> floodFrom(Pixel start, const TileMap& map, TerrainSet ground) {
    const int level = map.at(middleOf(start)).surface().level;
    std::vector<Pixel> cells;
    std::set<std::pair<int, int>> seen{{start.x, start.y}};
    std::priority_queue<std::array<int, 3>> frontier;
    for (frontier.push({0, start.x, start.y}); !frontier.empty() && countOf(cells) < TrialArea::maxCells;) {
        const Pixel cell{frontier.top()[1], frontier.top()[2]};
        frontier.pop();
        const Tile tile = map.at(middleOf(cell));
        if (tile.level != level || !isFooting(map, Place{} + middleOf(cell), {ground}) ||
            length(tile.sceneryAt - middleOf(cell)) < tile.sceneryRadius)
            continue;
        cells.push_back(cell);
        for (const Pixel step : edgeSteps)
            if (const Pixel next = cell + step, away = next - start; seen.emplace(next.x, next.y).second)
                frontier.push({-away.x * away.x - away.y * away.y, next.x, next.y});
    }
    return cells;
}

/// How much of the frame round its first cell it fills, and then how large it is.
int worthOf(const std::vector<Pixel>& cells) {
    return countOf(cells) + static_cast<int>(std::count_if(cells.begin(), cells.end(), [&](Pixel cell) {
               return isWithin(middleOf(cell) - middleOf(cells.front()), Viewport{}.groundReach());
           }));
}

} // namespace

TrialArea::TrialArea(const TileMap& map, TerrainSet ground) {
    constexpr int reach = 4, cellsApart = 24;
    forEachPixel({-reach, -reach, reach + 1, reach + 1}, [&](Pixel step) {
        std::vector<Pixel> cells = floodFrom({step.x * cellsApart, step.y * cellsApart}, map, ground);
        if (worthOf(cells) > worthOf(m_open))
            m_open = std::move(cells);
    });
    for (const Pixel cell : m_open)
        m_box = m_box.unitedWith(Box{0, 0, 1, 1}.moved(cell));
    m_height = m_open.empty() ? 0 : heightOf(map.at(middle()).level);
}

Vec2 TrialArea::anyPoint(Random& random) const {
    const Vec2 middle = middleOf(m_open[random.below(cells())]);
    return middle + pointInDisc(random, cellSize / 2.0);
}

Vec2 TrialArea::middle() const {
    return middleOf(m_open.front());
}

} // namespace fauna
