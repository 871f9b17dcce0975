#include "scene/ground_cover.h"

#include "world/terrain/noise.h"

namespace fauna {
namespace {

/// A small picture in letters: s shadow, e earth, w white, a water, y sand, g ground.
using Mark = std::array<std::string_view, 3>;
constexpr Box markBox{0, 0, 5, 3};

struct Cover {
    Ink plain;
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
constexpr std::array<Cover, 7> covers{{{Ink::Ground, 0.42, {tuft, tuft, tallTuft, daisy, daisy, buttercups}},
                                       {Ink::Ground, 0.55, {tuft, tallTuft, fern, blade, leaves, toadstool}},
                                       {Ink::Water, 0.9, {crack, crack, ledge, chip, chip, moss}},
                                       {Ink::Sand, 0.45, {grain, grain, grain, dune, dune, pebble}},
                                       {Ink::White, 0.4, {drift, drift, dimple, dimple, dimple, twig}},
                                       {Ink::Ground, 1.0, {puddle, puddle, seep, seep, tallTuft, tuft}},
                                       {Ink::Water, 0, {}}}};

const Cover& coverOf(TerrainKind kind) {
    return covers[static_cast<std::size_t>(kind)];
}

/// Borders between kinds wander, so that the tiles do not show.
TerrainKind kindSeenAt(const Terrain& terrain, Pixel at) {
    constexpr double wander = 9, grain = 1 / 13.0;
    const Vec2 ground = groundUnder(at);
    const Vec2 shift{noise(terrain.seed(), ground * grain), noise(terrain.seed() + 1, ground * grain)};
    const TerrainKind kind = terrain.at(ground + shift * wander).kind;
    return kind == TerrainKind::Water ? terrain.at(ground).kind : kind;
}

bool isOnTrail(const Terrain& terrain, Pixel at, int level, double margin = 0) {
    if (level != lowland)
        return false;
    const double fray = 3 * unitOf(keyed(terrain.seed(), floorDivide(at.x, 3), at.y));
    return terrain.distanceToTrail(groundUnder(at)) < trailReach - fray + margin;
}

/// The land is cut into cells, each with at most one mark. Marks gather in drifts.
std::optional<Ink> markAt(const Terrain& terrain, Pixel at, int level) {
    constexpr int cellWidth = 11, cellHeight = 7;
    const Pixel cell{floorDivide(at.x, cellWidth), floorDivide(at.y, cellHeight)};
    Random random(keyed(terrain.seed() + 2, cell.x, cell.y));
    const int left = cell.x * cellWidth + random.below(cellWidth - markBox.width() + 1);
    const Pixel corner{left, cell.y * cellHeight + random.below(cellHeight - markBox.height() + 1)};
    if (!markBox.contains(at - corner))
        return std::nullopt;

    const Pixel middle = corner + Pixel{2, 1};
    const Cover& cover = coverOf(kindSeenAt(terrain, middle));
    const double thickness =
        std::clamp(0.45 + noise(terrain.seed() + 3, groundUnder(middle) * (1 / 45.0)), 0.12, 1.0);
    if (!random.chance(cover.density * thickness) || isOnTrail(terrain, middle, level, 6))
        return std::nullopt;
    for (const Pixel reach : {Pixel{-5, 0}, Pixel{5, 0}, Pixel{0, -3}, Pixel{0, 3}})
        if (terrain.at(groundUnder(middle + reach)).level != level)
            return std::nullopt;

    constexpr std::array inks{Ink::Shadow, Ink::Earth, Ink::White, Ink::Water, Ink::Sand, Ink::Ground};
    const Mark& mark = cover.marks[random.below(countOf(cover.marks))];
    const std::size_t letter = std::string_view("sewayg").find(mark[at.y - corner.y][at.x - corner.x]);
    return letter < inks.size() ? std::optional(inks[letter]) : std::nullopt;
}

} // namespace

Ink plainInk(TerrainKind kind) {
    return coverOf(kind).plain;
}

Ink coverInk(const Terrain& terrain, Pixel at, int level) {
    const Ink plain = plainInk(kindSeenAt(terrain, at));
    if (plain == Ink::Ground && isOnTrail(terrain, at, level))
        return keyed(terrain.seed(), floorDivide(at.x, 2), at.y) % 29 == 0 ? plain : Ink::Sand;
    return markAt(terrain, at, level).value_or(plain);
}

} // namespace fauna
