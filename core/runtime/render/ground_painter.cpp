#include "render/ground_painter.h"

#include "base/noise.h"
#include "render/fence_painter.h"
#include "render/ground_cover.h"

namespace fauna {
namespace {

/// A surface that rises by more than this many pixels from one row of ground to the next is a wall.
constexpr int steepestSlope = 3;

/// The kinds of surface that are drawn in ways of their own.
enum class Lie : std::uint8_t { Level, Ramp, Beach, WetBeach, Foam };

/// What the view ray meets at one pixel.
struct Hit {
    int level = lowland; ///< The lowest part of a beach counts as water.
    int height = 0;      ///< The z of the surface or, on a wall, of its top.
    int row = 0;         ///< The ground's y, in screen pixels.
    int belowEdge = 0;   ///< On a wall: how far under its top. 0 on a surface.
    Lie lie = Lie::Level;
    bool facesLeft = false;
    bool isOnMap = true;
    std::optional<Ink> crop = {};

    [[nodiscard]] bool isWall() const { return belowEdge > 0; }
    [[nodiscard]] bool isWater() const { return level == waterLevel; }
    [[nodiscard]] bool isBeach() const { return lie > Lie::Ramp; }
};

/// A pixel's ink depends on this many rows above and below it.
constexpr int context = 4;

/// Gives a hit its place on a ramp or a beach. The water laps over the foot of a beach in a wavy line, which
/// hides the corners of the tiles.
void followSlope(const GroundContext& ground, const Tile& tile, Vec2 point, Hit& hit) {
    // Walkers keep about this far from the water's tiles.
    constexpr double widestLapInTiles = 0.3, widestLapInPixels = 5.5, waveLength = 11;
    const double rise = ground.map.riseAt(tile, point);
    hit.height += roundToInt(rise);
    if (rise >= 0) {
        hit.lie = rise > 0.5 ? Lie::Ramp : Lie::Level;
        return;
    }
    const double lap = std::min(widestLapInTiles, ground.map.layout().inTiles(widestLapInPixels));
    const double fromWater = (1 - rise / heightOf(waterLevel)) / lap;
    const double fromWaves = fromWater - 0.9 - 0.9 * noise(ground.seed + 4, point * (1 / waveLength));
    hit.lie = fromWaves < 1.3 ? Lie::WetBeach : Lie::Beach;
    if (fromWaves < 0.5) {
        hit.level = waterLevel;
        hit.height = heightOf(waterLevel);
        hit.lie = fromWaves < 0 ? Lie::Beach : Lie::Foam;
    }
}

/// Walks one column of ground from front to back, keeping what rises above all that is nearer.
Grid<Hit> castColumn(const GroundContext& ground, int x, Box view) {
    const Box box{x, view.top - context, x + 1, view.bottom + context};
    Grid<Hit> column(box);
    int horizon = box.bottom, heightInFront = 0;
    TileCoord inFront;
    for (int row = box.bottom + heightOf(ground.map.highestLevel()); horizon > box.top; --row) {
        const Vec2 point = ground.projection.groundUnder({box.left, row});
        const TileCoord tile = ground.map.layout().tileOf(point);
        const Tile seen = ground.map.at(tile);
        Hit hit{.level = seen.level,
                .height = heightOf(seen.level),
                .row = row,
                .isOnMap = ground.map.contains(tile)};
        if (seen.isBlocked)
            hit.crop = cropInkAt(ground, point);
        if (seen.isSloped)
            followSlope(ground, seen, point, hit);
        // The column may pass through a corner; then the tile to the left front tells which face it meets.
        hit.facesLeft =
            tile.v != inFront.v &&
            (tile.u == inFront.u || ground.map.at(TileCoord{tile.u, tile.v + 1}).level < seen.level);
        const int top = row - hit.height;
        const bool isWall = hit.height - heightInFront > steepestSlope;
        for (int y = std::max(top, box.top); y < horizon; ++y) {
            hit.belowEdge = isWall ? y - top : 0;
            column[{box.left, y}] = hit;
        }
        horizon = std::min(horizon, top);
        heightInFront = hit.height;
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

/// Gives some pixels a phase at which they light up.
GroundPixel glinting(const GroundContext& ground, Pixel at, Ink ink, Ink lit) {
    const Seed glint = keyed(ground.seed, floorDivide(at.x + 3 * at.y, 5), at.y);
    const bool glints = at.y % 3 == 0 && glint % 9 == 0;
    return {ink, 0, static_cast<std::uint8_t>(glints ? 1 + (glint >> 8) % 255 : 0), lit};
}

GroundPixel waterPixel(const GroundContext& ground, const Grid<Hit>& column, Pixel at) {
    const Hit &hit = column[at], &below = column[at + Pixel{0, 1}];
    const auto isBank = [&](int rowsUp) { return column[at - Pixel{0, rowsUp}].isWall(); };
    if (isBank(1) || isBank(2) || (!below.isWater() && !below.isBeach()))
        return {Ink::Shadow};
    if (isBank(3) && keyed(ground.seed, floorDivide(at.x, 4), 0) % 3 != 0)
        return {Ink::White};
    const Cover cover = coverAt(ground, {at.x, hit.row}, waterLevel);
    if (hit.lie == Lie::Foam) {
        // A third of the foam comes and goes, in stretches.
        const Seed stretch = keyed(ground.seed, floorDivide(at.x, 6), floorDivide(at.y, 8));
        const auto phase = static_cast<std::uint8_t>(1 + (stretch >> 8) % 255);
        return stretch % 3 == 0 ? GroundPixel{cover.ink, 0, phase} : GroundPixel{Ink::White};
    }
    return cover.glints && !isBank(3) && !isBank(4) ? glinting(ground, at, cover.ink, Ink::White)
                                                    : GroundPixel{cover.ink};
}

/// Broken contour lines show that a ramp climbs, and speckles that a beach is wet.
GroundPixel landPixel(const GroundContext& ground, const Hit& hit, const Hit& above, Pixel at) {
    const Cover cover = coverAt(ground, {at.x, hit.row}, hit.level);
    if (hit.lie == Lie::Ramp && above.height != hit.height && hit.height % 2 == 1 &&
        keyed(ground.seed, floorDivide(at.x, 3), hit.height) % 5 != 0)
        return {cover.ramp.shade};
    if (hit.lie == Lie::WetBeach && (at.y & 1) == 0 && ((at.x + at.y) & 3) == 0)
        return {cover.ramp.shade};
    return cover.glints ? glinting(ground, at, cover.ink, cover.ramp.light) : GroundPixel{cover.ink};
}

/// `heightBeside` is the higher of those seen to the left and right.
GroundPixel pixelAt(const GroundContext& ground, const Grid<Hit>& column, Pixel at, int heightBeside) {
    const Hit &hit = column[at], &above = column[at - Pixel{0, 1}];
    // A cliff that faces away shows only as an edge, and the shade behind it.
    const auto isCliff = [&](int height) { return height - hit.height > steepestSlope; };
    const auto isBehindEdge = [&](int rowsDown) { return isCliff(column[at + Pixel{0, rowsDown}].height); };
    const auto height = static_cast<std::int16_t>(hit.height - hit.belowEdge);
    if (!hit.isOnMap)
        return {Ink::Outline, height};
    GroundPixel pixel;
    if (hit.isWall())
        pixel.ink = wallInk(ground, hit, at.x);
    else if (hit.isWater())
        pixel = waterPixel(ground, column, at);
    else if (hit.crop)
        pixel.ink = *hit.crop;
    else if (isBehindEdge(1) || (isCliff(heightBeside) && !above.isWall()))
        pixel.ink = Ink::Outline;
    else if (above.isWall() || (!hit.isBeach() && (isBehindEdge(2) || isBehindEdge(3))))
        pixel.ink = Ink::Shadow;
    else
        pixel = landPixel(ground, hit, above, at);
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
                pixelAt(ground, column, {x, y}, std::max(left[{x - 1, y}].height, right[{x + 1, y}].height));
        left = std::exchange(column, std::move(right));
    }
    paintFences(ground, painted);
    return painted;
}

} // namespace fauna
