#include "render/ground_cover.h"

#include "base/noise.h"

namespace fauna {
namespace {

/// A small picture in letters: s shadow, e earth, w white, a water, y sand, g ground.
using Mark = std::array<std::string_view, 3>;
constexpr Box markBox{0, 0, 5, 3};

struct Cover {
    double density; ///< The share of cells with a mark, where they are thickest.
    std::array<Mark, 6> marks;
};

constexpr Mark tuft{".....", "s..s.", ".s.s."}, tallTuft{"....s", "s..s.", ".s.s."},
    blade{".....", "..s..", "..s.."};
constexpr Mark daisy{".....", "..w..", "..s.."}, buttercups{".y...", ".s.y.", "...s."};
constexpr Mark fern{"s.s.s", ".sss.", "..s.."}, leaves{".....", "ee...", "...e."},
    toadstool{".....", ".eee.", "..w.."};
constexpr Mark crack{"ss...", "..ss.", "....s"}, ledge{".....", ".www.", "sssss"},
    chip{".....", "..w..", ".ss.."};
constexpr Mark moss{".gg..", "gggg.", "..gg."}, grain{".....", "..e..", "....."},
    dune{".....", ".www.", "w...w"};
constexpr Mark pebble{".....", ".w...", ".ee.."}, drift{".....", "a...a", ".aaa."},
    dimple{".....", ".aa..", "....."};
constexpr Mark twig{"..e..", "e.e..", ".ea.."}, puddle{".sss.", "aaaaa", ".aaa."},
    seep{".....", "aaa..", "..aaa"};

/// By TerrainKind.
constexpr std::array<Cover, 7> covers{{{0.42, {tuft, tuft, tallTuft, daisy, daisy, buttercups}},
                                       {0.55, {tuft, tallTuft, fern, blade, leaves, toadstool}},
                                       {0.9, {crack, crack, ledge, chip, chip, moss}},
                                       {0.45, {grain, grain, grain, dune, dune, pebble}},
                                       {0.4, {drift, drift, dimple, dimple, dimple, twig}},
                                       {1.0, {puddle, puddle, seep, seep, tallTuft, tuft}},
                                       {0, {}}}};

const Cover& coverOf(TerrainKind kind) {
    return covers[static_cast<std::size_t>(kind)];
}

/// Borders between kinds wander, so that the tiles do not show.
Tile tileSeenAt(const GroundContext& ground, Pixel at) {
    constexpr double wander = 9, grain = 1 / 13.0;
    const Vec2 point = ground.projection.groundUnder(at);
    const Vec2 shift{noise(ground.seed, point * grain), noise(ground.seed + 1, point * grain)};
    const Tile near = ground.map.at(point + shift * wander);
    return near.kind == TerrainKind::Water || near.isBlocked ? ground.map.at(point) : near;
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

    [[nodiscard]] std::optional<Ink> inkAt(const Cover& cover, Pixel at) {
        constexpr std::array inks{Ink::Shadow, Ink::Earth, Ink::White, Ink::Water, Ink::Sand, Ink::Ground};
        const Mark& mark = cover.marks[random.below(countOf(cover.marks))];
        const std::size_t letter = std::string_view("sewayg").find(mark[at.y - corner.y][at.x - corner.x]);
        return letter < inks.size() ? std::optional(inks[letter]) : std::nullopt;
    }
};

/// Marks gather in drifts.
std::optional<Ink> markAt(const GroundContext& ground, Pixel at, int level) {
    MarkSite site(ground.seed + 2, at);
    if (!markBox.contains(at - site.corner))
        return std::nullopt;

    const Pixel middle = site.corner + Pixel{2, 1};
    const Cover& cover = coverOf(tileSeenAt(ground, middle).kind);
    const double thickness = std::clamp(
        0.45 + noise(ground.seed + 3, ground.projection.groundUnder(middle) * (1 / 45.0)), 0.12, 1.0);
    if (!site.random.chance(cover.density * thickness) || isOnTrail(ground, middle, level, 6))
        return std::nullopt;
    for (const Pixel reach : {Pixel{-5, 0}, Pixel{5, 0}, Pixel{0, -3}, Pixel{0, 3}})
        if (ground.tileUnder(middle + reach).level != level)
            return std::nullopt;

    return site.inkAt(cover, at);
}

} // namespace

Ink coverInk(const GroundContext& ground, Pixel at, int level) {
    const Ink plain = ground.inkOf(tileSeenAt(ground, at));
    if (plain == Ink::Ground && isOnTrail(ground, at, level))
        return keyed(ground.seed, floorDivide(at.x, 2), at.y) % 29 == 0 ? plain : Ink::Sand;
    return markAt(ground, at, level).value_or(plain);
}

Image groundSample(TerrainKind kind, const PalettePlan& palette, Box box) {
    constexpr double defaultThickness = 0.5;
    Image sample(box, static_cast<std::uint8_t>(palette.inkOf(kind)));
    forEachPixel(box, [&](Pixel at) {
        MarkSite site(0, at);
        if (markBox.contains(at - site.corner) &&
            site.random.chance(coverOf(kind).density * defaultThickness))
            sample[at] =
                static_cast<std::uint8_t>(site.inkAt(coverOf(kind), at).value_or(palette.inkOf(kind)));
    });
    return sample;
}

} // namespace fauna
