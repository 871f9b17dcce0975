#include "formats/tiled/shape_cells.h"

#include <cassert>

namespace fauna::tiled {
namespace {

/// Fills each row between the odd and the even crossings of the outline.
std::vector<Pixel> cellsInside(const std::vector<Vec2>& outline, Box bounds) {
    const auto [top, bottom] = std::ranges::minmax(outline, {}, &Vec2::y);
    std::vector<Pixel> cells;
    const int lastRow = std::min(floorToInt(bottom.y), bounds.bottom - 1);
    for (int row = std::max(floorToInt(top.y), bounds.top); row <= lastRow; ++row) {
        const double y = row + 0.5;
        std::vector<double> crossings;
        Vec2 from = outline.back();
        for (const Vec2 to : outline) {
            if ((from.y <= y) != (to.y <= y))
                crossings.push_back(mix(from.x, to.x, (y - from.y) / (to.y - from.y)));
            from = to;
        }
        std::ranges::sort(crossings);
        for (std::size_t entry = 0; entry + 1 < crossings.size(); entry += 2) {
            const Box run{ceilToInt(crossings[entry] - 0.5), row, ceilToInt(crossings[entry + 1] - 0.5),
                          row + 1};
            forEachPixel(run.clippedTo(bounds), [&](Pixel cell) { cells.push_back(cell); });
        }
    }
    return cells;
}

/// Samples the middle of each small step, so that a line which ends on a cell's border stays out of that
/// cell.
void addCellsAlong(std::vector<Pixel>& cells, Vec2 from, Vec2 to, Box bounds) {
    constexpr int stepsInCell = 4, maxSteps = 8192;
    const int steps = std::clamp(ceilToInt(length(to - from) * stepsInCell), 1, maxSteps);
    for (int step = 0; step < steps; ++step) {
        const Vec2 point = from + (to - from) * ((step + 0.5) / steps);
        const Pixel cell{floorToInt(point.x), floorToInt(point.y)};
        if (bounds.contains(cell) && (cells.empty() || cells.back() != cell))
            cells.push_back(cell);
    }
}

} // namespace

std::vector<Pixel> cellsUnder(const std::vector<Vec2>& outline, bool isClosed, Box bounds) {
    assert(!outline.empty());
    std::vector<Pixel> cells = isClosed ? cellsInside(outline, bounds) : std::vector<Pixel>();
    if (!cells.empty())
        return cells;
    // A thin shape often lies against a cell's border, so it is drawn in slightly towards its middle.
    Vec2 middle;
    for (const Vec2 point : outline)
        middle = middle + point * (1.0 / countOf(outline));
    const auto drawnIn = [&](Vec2 point) { return isClosed ? middle + (point - middle) * 0.999 : point; };
    for (std::size_t index = isClosed ? 0 : 1; index < outline.size(); ++index)
        addCellsAlong(cells, drawnIn(outline[(index + outline.size() - 1) % outline.size()]),
                      drawnIn(outline[index]), bounds);
    return cells;
}

} // namespace fauna::tiled
