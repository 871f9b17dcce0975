#include "render/trail_painter.h"

namespace fauna {
namespace {

constexpr int grainSize = 32;

/// How worn each pair of pixels must be to show it, from 0 to 255. It repeats.
constexpr auto wearGrain = [] {
    std::array<std::array<std::uint8_t, grainSize>, grainSize> table{};
    for (int y = 0; y < grainSize; ++y)
        for (int x = 0; x < grainSize; ++x)
            table[y][x] = static_cast<std::uint8_t>(keyed(0, x, y));
    return table;
}();

/// The ink that shows where ground of the ink `plain` is worn away.
Ink wornInkOf(Ink plain) {
    switch (plain) {
    case Ink::Ground:
        return Ink::Sand;
    case Ink::Sand:
        return Ink::Earth;
    case Ink::White:
        return Ink::Water;
    default:
        return Ink::Shadow;
    }
}

/// A ragged oval, which fills in as `bareness` goes from 0 to 1.
void paintPatch(Image& frame, const LandCache& land, Pixel middle, int height, Ink plain, double bareness) {
    constexpr int halfWidth = 6, halfHeight = 3;
    const Ink worn = wornInkOf(plain);
    const int cover =
        roundToInt(256 * (plain == Ink::Ground ? 1.6 : 0.25) * bareness / (halfWidth * halfWidth));
    const Pixel corner = land.corner();
    const Box box =
        Box{1 - halfWidth, 1 - halfHeight, halfWidth, halfHeight}.moved(middle).clippedTo(frame.box());
    for (int y = box.top; y < box.bottom && box.left < box.right; ++y) {
        const std::uint8_t *inks = &land.inks()[{0, y}],
                           *needs = wearGrain[(y + corner.y) & (grainSize - 1)].data();
        const std::int8_t* heights = &land.heights()[{0, y}];
        std::uint8_t* row = &frame[{0, y}];
        const int inRow = halfWidth * halfWidth - 4 * (y - middle.y) * (y - middle.y);
        for (int x = box.left; x < box.right; ++x) {
            const bool isBare = needs[(x + corner.x) >> 1 & (grainSize - 1)] <
                                cover * (inRow - (x - middle.x) * (x - middle.x));
            const bool isPlain = heights[x] == height && inks[x] == static_cast<std::uint8_t>(plain);
            row[x] = isPlain && isBare ? static_cast<std::uint8_t>(worn) : row[x];
        }
    }
}

} // namespace

void paintTrails(Image& frame, const LandCache& land, const GroundContext& ground, const TrailWear& wear,
                 std::int64_t tick) {
    constexpr int cellSize = TrailWear::cellSize;
    const Box view = frame.box().moved(land.corner()).grown(cellSize);
    const auto cellRowOf = [&](int row) {
        return floorToInt(row * ground.projection.southPerRow() / cellSize);
    };
    const Box cells{floorDivide(view.left, cellSize), cellRowOf(view.top), floorDivide(view.right, cellSize),
                    cellRowOf(view.bottom + heightOf(maxLevel))};
    forEachPixel(cells, [&](Pixel cell) {
        const double worn = wear.atCell(cell.x, cell.y, tick);
        if (worn <= TrailWear::faint)
            return;
        const Vec2 middle = Vec2{cell.x + 0.5, cell.y + 0.5} * cellSize;
        const Tile tile = ground.map.at(middle);
        const int height = heightOf(tile.level);
        const double bareness = (worn - TrailWear::faint) / (TrailWear::bare - TrailWear::faint);
        paintPatch(frame, land, ground.projection.toScreen(middle, height) - land.corner(), height,
                   ground.palette.inkOf(tile.kind), bareness);
    });
}

} // namespace fauna
