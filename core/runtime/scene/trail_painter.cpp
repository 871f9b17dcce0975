#include "scene/trail_painter.h"

namespace fauna {
namespace {

/// A ragged oval, which fills in as `bareness` goes from 0 to 1.
void paintPatch(Image& frame, const Grid<GroundPixel>& ground, Pixel middle, int height, Ink plain,
                double bareness) {
    constexpr int halfWidth = 6, halfHeight = 3;
    const Pixel corner{ground.box().left, ground.box().top};
    const Ink worn = plain == Ink::Ground  ? Ink::Sand
                     : plain == Ink::Sand  ? Ink::Earth
                     : plain == Ink::White ? Ink::Water
                                           : Ink::Shadow;
    const double cover = plain == Ink::Ground ? 1.6 : 0.25;
    forEachPixel(
        Box{-halfWidth, -halfHeight, halfWidth + 1, halfHeight + 1}.moved(middle).clippedTo(ground.box()),
        [&](Pixel at) {
            const Vec2 out{1.0 * (at.x - middle.x) / halfWidth, 1.0 * (at.y - middle.y) / halfHeight};
            if (ground[at].height == height && ground[at].ink == plain &&
                unitOf(keyed(0, at.x >> 1, at.y)) < cover * bareness * (1 - dot(out, out)))
                frame[at - corner] = static_cast<std::uint8_t>(worn);
        });
}

} // namespace

void paintTrails(Image& frame, const Grid<GroundPixel>& ground, const PalettePlan& palette,
                 const World& world) {
    const Box view = ground.box().grown(Wear::cellSize);
    const Box cells{floorDivide(view.left, Wear::cellSize), floorDivide(2 * view.top, Wear::cellSize),
                    floorDivide(view.right, Wear::cellSize),
                    floorDivide(2 * (view.bottom + heightOf(highestLevel)), Wear::cellSize)};
    forEachPixel(cells, [&](Pixel cell) {
        const double worn = world.commons().wear.atCell(cell.x, cell.y, world.tick());
        if (worn <= Wear::faint)
            return;
        const Vec2 middle = Vec2{cell.x + 0.5, cell.y + 0.5} * Wear::cellSize;
        const Tile tile = world.terrain().at(middle);
        const int height = heightOf(tile.level);
        paintPatch(frame, ground, {floorToInt(middle.x), floorToInt(middle.y / 2) - height}, height,
                   palette.inkOf(tile.kind), (worn - Wear::faint) / (Wear::bare - Wear::faint));
    });
}

} // namespace fauna
