#include "render/ground_cover.h"

#include "base/noise.h"

namespace fauna {
namespace {

constexpr Box markBox{0, 0, markWidth, markHeight};

bool isWater(const Tile& tile) {
    return tile.level == waterLevel;
}

/// The tile itself if it is water. Otherwise it is a beach, and takes the water of a neighbour.
Tile waterAt(const TileMap& map, Vec2 point) {
    const TileCoord middle = map.layout().tileOf(point);
    constexpr std::array<TileCoord, 9> steps{
        {{0, 0}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};
    for (const TileCoord step : steps)
        if (const Tile tile = map.at(middle + step); isWater(tile))
            return tile;
    return map.at(middle);
}

/// The tile whose terrain shows at a pixel of land or of water. Borders wander, so that the tiles do not
/// show.
Tile tileSeenAt(const GroundContext& ground, Pixel at, int level) {
    constexpr double widestWander = 9, widestInTiles = 0.55, grain = 1 / 13.0, streakLength = 4;
    // Animals keep to the tiles, so what they cannot enter must not seem to lie far under their feet.
    constexpr double shareForImpassable = 0.55;
    const Vec2 point = ground.projection.groundUnder(at);
    Vec2 shift = Vec2{noise(ground.seed, point * grain), noise(ground.seed + 1, point * grain)} *
                 std::min(widestWander, widestInTiles * ground.map.layout().spacing());
    // Water deepens by degrees, so its borders are combed into streaks.
    if (level == waterLevel)
        shift.x += (at.y & 1) == 0 ? streakLength : -streakLength;
    const Tile own = level == waterLevel ? waterAt(ground.map, point) : ground.map.at(point);
    Tile near = ground.map.at(point + shift);
    if (near.isImpassable != own.isImpassable)
        near = ground.map.at(point + shift * shareForImpassable);
    const bool isStraight = ground.terrainOf(own).edge == TerrainEdge::Straight ||
                            ground.terrainOf(near).edge == TerrainEdge::Straight;
    return isStraight || isWater(near) != isWater(own) || (near.isBlocked && !near.isImpassable) ? own : near;
}

/// A rim is dark at the very edge, and shaded just inside it.
std::optional<Ink> rimAt(const GroundContext& ground, Pixel at, int level, const Tile& seen) {
    const auto isOutside = [&](Pixel step) {
        return tileSeenAt(ground, at + step, level).terrain != seen.terrain;
    };
    if (isOutside({-1, 0}) || isOutside({1, 0}) || isOutside({0, -1}) || isOutside({0, 1}))
        return ground.rampOf(seen).edge;
    if (isOutside({0, -2}) || isOutside({-2, 0}) || isOutside({2, 0}))
        return ground.rampOf(seen).shade;
    return std::nullopt;
}

/// From a point to the middle of the nearest generated trail, interpolated between the centres of four tiles.
double distanceToTrail(const TileMap& map, Vec2 point) {
    const Vec2 fromCentres = map.layout().toTileSpace(point) - Vec2{0.5, 0.5};
    const int u = floorToInt(fromCentres.x), v = floorToInt(fromCentres.y);
    const auto along = [&](int row) {
        return mix(map.at(TileCoord{u, row}).trailDistance, map.at(TileCoord{u + 1, row}).trailDistance,
                   fromCentres.x - u);
    };
    return std::abs(mix(along(v), along(v + 1), fromCentres.y - v));
}

bool isOnTrail(const GroundContext& ground, Pixel at, int level, double margin = 0) {
    if (level != lowland || !ground.tileUnder(at).hasTrails)
        return false;
    const double fray = 3 * unitOf(keyed(ground.seed, floorDivide(at.x, 3), at.y));
    return distanceToTrail(ground.map, ground.projection.groundUnder(at)) < trailHalfWidth - fray + margin;
}

/// The land is cut into cells, each with at most one mark.
struct MarkSite {
    Pixel corner;
    Random random; ///< For what stands there.

    MarkSite(Seed seed, Pixel at) {
        constexpr int cellWidth = 11, cellHeight = 7;
        const Pixel cell{floorDivide(at.x, cellWidth), floorDivide(at.y, cellHeight)};
        random = Random(keyed(seed, cell.x, cell.y));
        corner.x = cell.x * cellWidth + random.below(cellWidth - markBox.width() + 1);
        corner.y = cell.y * cellHeight + random.below(cellHeight - markBox.height() + 1);
    }

    [[nodiscard]] std::optional<Ink> inkAt(const Terrain& terrain, Ramp own, Pixel at) {
        if (terrain.marks.empty())
            return std::nullopt;
        const Names& mark = terrain.marks[random.below(countOf(terrain.marks))];
        return inkOfMarkLetter(mark[at.y - corner.y][at.x - corner.x], own);
    }
};

/// Marks gather in drifts.
std::optional<Ink> markAt(const GroundContext& ground, Pixel at, int level) {
    MarkSite site(ground.seed + 2, at);
    if (!markBox.contains(at - site.corner))
        return std::nullopt;

    const Pixel middle = site.corner + Pixel{2, 1};
    const Tile seen = tileSeenAt(ground, middle, level);
    const Terrain& terrain = ground.terrainOf(seen);
    const double thickness = std::clamp(
        0.45 + noise(ground.seed + 3, ground.projection.groundUnder(middle) * (1 / 45.0)), 0.12, 1.0);
    if (!site.random.chance(terrain.markDensity * thickness) || isOnTrail(ground, middle, level, 6))
        return std::nullopt;
    for (const Pixel reach : {Pixel{-5, 0}, Pixel{5, 0}, Pixel{0, -3}, Pixel{0, 3}})
        if (const Tile tile = ground.tileUnder(middle + reach);
            tile.level != level || tile.isSloped || tile.isImpassable != seen.isImpassable)
            return std::nullopt;

    return site.inkAt(terrain, ground.rampOf(seen), at);
}

} // namespace

std::optional<Ink> inkOfMarkLetter(char letter, Ramp own) {
    const std::size_t place = markLetters.find(letter);
    if (place == std::string_view::npos)
        return std::nullopt;
    if (place < jobCount)
        return static_cast<Ink>(place);
    return letter == '+' ? own.light : own.shade;
}

Cover coverAt(const GroundContext& ground, Pixel at, int level) {
    const Tile seen = tileSeenAt(ground, at, level);
    const Terrain& terrain = ground.terrainOf(seen);
    const Ramp ramp = ground.rampOf(seen);
    if (terrain.edge == TerrainEdge::Rimmed)
        if (const std::optional<Ink> rim = rimAt(ground, at, level, seen))
            return {*rim, ramp};
    if (ramp.base == Ink::Ground && !seen.isImpassable && isOnTrail(ground, at, level))
        return {keyed(ground.seed, floorDivide(at.x, 2), at.y) % 29 == 0 ? ramp.base : Ink::Sand, ramp};
    return {markAt(ground, at, level).value_or(ramp.base), ramp, terrain.glints};
}

Image groundSample(const TerrainTable& terrains, TerrainIndex index, const PalettePlan& palette, Box box) {
    constexpr double defaultThickness = 0.5;
    const Terrain& terrain = terrains[index];
    const Ramp ramp = palette.terrainRamps[indexOf(index)];
    Image sample(box, static_cast<std::uint8_t>(ramp.base));
    forEachPixel(box, [&](Pixel at) {
        MarkSite site(0, at);
        if (markBox.contains(at - site.corner) && site.random.chance(terrain.markDensity * defaultThickness))
            sample[at] = static_cast<std::uint8_t>(site.inkAt(terrain, ramp, at).value_or(ramp.base));
    });
    return sample;
}

} // namespace fauna
