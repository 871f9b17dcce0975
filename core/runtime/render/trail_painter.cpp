#include "render/trail_painter.h"

#include <cstring>

namespace fauna {
namespace {

/// A patch's row is painted eight pixels at a time, in the vector extensions of GCC and Clang.
constexpr int runLength = 8;
using ByteRun = std::int8_t __attribute__((vector_size(runLength)));
using ShortRun = std::int16_t __attribute__((vector_size(2 * runLength)));

template <class Run> Run runAt(const void* first) {
    Run run;
    std::memcpy(&run, first, sizeof run);
    return run;
}

constexpr int grainWidth = 64, grainHeight = 32;

/// How worn each pixel must be to show it, from 0 to 255. Pixels go in pairs, and the pattern repeats. Each
/// row runs on into its next repeat, so that a run can start at any pixel.
constexpr auto wearGrain = [] {
    std::array<std::array<std::int16_t, grainWidth + runLength>, grainHeight> table{};
    for (int y = 0; y < grainHeight; ++y)
        for (int x = 0; x < grainWidth + runLength; ++x)
            table[y][x] = static_cast<std::uint8_t>(keyed(0, x % grainWidth / 2, y));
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
    for (int next = box.left; next < box.right; next += runLength) {
        // A run may reach past the oval, where it changes nothing, but not past the frame.
        const int x = std::min(next, frame.box().right - runLength);
        const ShortRun across = ShortRun{0, 1, 2, 3, 4, 5, 6, 7} + static_cast<std::int16_t>(x - middle.x);
        for (int y = box.top; y < box.bottom; ++y) {
            const auto inRow =
                static_cast<std::int16_t>(halfWidth * halfWidth - 4 * (y - middle.y) * (y - middle.y));
            const auto needs = runAt<ShortRun>(
                &wearGrain[(y + corner.y) & (grainHeight - 1)][(x + corner.x) & (grainWidth - 1)]);
            const ShortRun isBare = needs < (inRow - across * across) * static_cast<std::int16_t>(cover);
            const ByteRun isPlain =
                (runAt<ByteRun>(&land.heights()[{x, y}]) == static_cast<std::int8_t>(height)) &
                (runAt<ByteRun>(&land.inks()[{x, y}]) == static_cast<std::int8_t>(plain));
            const ByteRun shows = __builtin_convertvector(isBare, ByteRun) & isPlain;
            const ByteRun merged =
                (shows & static_cast<std::int8_t>(worn)) | (~shows & runAt<ByteRun>(&frame[{x, y}]));
            std::memcpy(&frame[{x, y}], &merged, sizeof merged);
        }
    }
}

} // namespace

void paintTrails(Image& frame, const LandCache& land, const GroundContext& ground, const TrailWear& wear,
                 std::int64_t tick) {
    assert(frame.box().width() >= runLength);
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
