#include "render/ground_painter.h"

#include "render/ground_cover.h"

namespace fauna {
namespace {

/// What the view ray meets at one pixel.
struct Hit {
    int level = lowland;
    int row = 0;       ///< The ground's y, in screen pixels.
    int belowEdge = 0; ///< On a wall: how far under its top. 0 on a level surface.
    bool facesLeft = false;
    bool isBlocked = false, isOnMap = true;

    [[nodiscard]] bool isWall() const { return belowEdge > 0; }
    [[nodiscard]] bool isWater() const { return level == waterLevel; }
};

/// A pixel's ink depends on this many rows above and below it.
constexpr int context = 4;

/// Walks one column of ground from front to back, keeping what rises above all that is nearer.
Grid<Hit> castColumn(const GroundContext& ground, int x, Box view) {
    const Box box{x, view.top - context, x + 1, view.bottom + context};
    Grid<Hit> column(box);
    int horizon = box.bottom;
    TileCoord inFront;
    for (int row = box.bottom + heightOf(maxLevel); horizon > box.top; --row) {
        const TileCoord tile = ground.map.layout().tileOf(ground.projection.groundUnder({box.left, row}));
        const Tile seen = ground.map.at(tile);
        const int level = seen.level;
        const int top = row - heightOf(level);
        // The column may pass through a corner; then the tile to the left front tells which face it meets.
        const bool facesLeft =
            tile.v != inFront.v &&
            (tile.u == inFront.u || ground.map.at(TileCoord{tile.u, tile.v + 1}).level < level);
        for (int y = std::max(top, box.top); y < horizon; ++y)
            column[{box.left, y}] = {
                level, row, y - top, facesLeft, seen.isBlocked, ground.map.contains(tile)};
        horizon = std::min(horizon, top);
        inFront = tile;
    }
    return column;
}

/// Turf hangs over a cliff's edge; below it are strata, warm on the left faces and cool on the right.
Ink wallInk(const GroundContext& ground, const Hit& hit, int x) {
    const auto oneIn = [&](Seed odds, int run, int key) {
        return keyed(ground.seed, floorDivide(x, run), key) % odds == 0;
    };
    const Ink face = hit.facesLeft ? Ink::Earth : Ink::Shadow;
    if (hit.level == lowland)
        return hit.belowEdge == 1 ? Ink::Shadow : face;

    const int overhang = 1 + (oneIn(3, 2, hit.level) ? 1 : 0) + (oneIn(4, 3, -1) ? 1 : 0);
    if (hit.belowEdge <= overhang)
        return ground.inkOf(ground.tileUnder({x, hit.row}));
    const bool isCrack = hit.belowEdge > 4 && hit.belowEdge % 2 == 1 &&
                         keyed(ground.seed, floorDivide(x + 2 * hit.belowEdge, 4), hit.belowEdge) % 6 == 0;
    return hit.belowEdge == overhang + 1 || isCrack ? Ink::Outline : face;
}

GroundPixel waterPixel(const GroundContext& ground, const Grid<Hit>& column, Pixel at) {
    const auto isBank = [&](int rowsUp) { return column[at - Pixel{0, rowsUp}].isWall(); };
    if (isBank(1) || isBank(2) || !column[at + Pixel{0, 1}].isWater())
        return {Ink::Shadow};
    if (isBank(3) && keyed(ground.seed, floorDivide(at.x, 4), 0) % 3 != 0)
        return {Ink::White};
    const Seed glint = keyed(ground.seed, floorDivide(at.x + 3 * at.y, 5), at.y);
    const bool glints = at.y % 3 == 0 && glint % 9 == 0 && !isBank(3) && !isBank(4);
    return {Ink::Water, 0, static_cast<std::uint8_t>(glints ? 1 + (glint >> 8) % 255 : 0)};
}

/// `levelBeside` is the higher of those seen to the left and right.
GroundPixel pixelAt(const GroundContext& ground, const Grid<Hit>& column, Pixel at, int levelBeside) {
    const Hit &hit = column[at], &above = column[at - Pixel{0, 1}];
    // A cliff that faces away shows only as an edge, and the shade behind it.
    const auto isBehindEdge = [&](int rowsDown) { return column[at + Pixel{0, rowsDown}].level > hit.level; };
    const auto height = static_cast<std::int16_t>(heightOf(hit.level) - hit.belowEdge);
    if (!hit.isOnMap)
        return {Ink::Outline, height};
    GroundPixel pixel;
    if (hit.isWall())
        pixel.ink = wallInk(ground, hit, at.x);
    else if (hit.isWater())
        pixel = waterPixel(ground, column, at);
    else if (hit.isBlocked)
        pixel.ink = ((at.x + at.y) & 3) == 0 ? Ink::Outline : Ink::Earth;
    else if (isBehindEdge(1) || (levelBeside > hit.level && !above.isWall()))
        pixel.ink = Ink::Outline;
    else if (above.isWall() || isBehindEdge(2) || isBehindEdge(3))
        pixel.ink = Ink::Shadow;
    else
        pixel.ink = coverInk(ground, {at.x, hit.row}, hit.level);
    pixel.height = height;
    return pixel;
}

} // namespace

Grid<GroundPixel> paintGround(const GroundContext& ground, Box box) {
    Grid<GroundPixel> painted(box);
    Grid<Hit> left = castColumn(ground, box.left - 1, box), column = castColumn(ground, box.left, box);
    for (int x = box.left; x < box.right; ++x) {
        Grid<Hit> right = castColumn(ground, x + 1, box);
        for (int y = box.top; y < box.bottom; ++y)
            painted[{x, y}] =
                pixelAt(ground, column, {x, y}, std::max(left[{x - 1, y}].level, right[{x + 1, y}].level));
        left = std::exchange(column, std::move(right));
    }
    return painted;
}

} // namespace fauna
