#include "land/terrain_swatch.h"

namespace fauna {
namespace {

/// A hash is the terrain on show, and a caret the same on a terrace. A full stop is other land, and a tilde
/// other water.
// clang-format off
constexpr std::array<std::string_view, 18> swatchRows{
    "..................",
    "..................",
    "..................",
    "..................",
    "..................",
    "..................",
    ".....^^^####......",
    ".....^^^####......",
    ".....^^^####......",
    ".....#######......",
    ".....#######......",
    ".....#####~~~~~~..",
    ".....#####~~~~~~..",
    "..........~~~~~~..",
    "..........~~~~~~..",
    "..........~~~~~~..",
    "..................",
    ".................."};
// clang-format on
constexpr Box swatchBox{-100, 54, 92, 162};

/// The first of a set that is not `shown`, if there is one.
TerrainIndex otherThan(TerrainIndex shown, TerrainSet set) {
    const std::vector<TerrainIndex> members = set.members();
    const auto other = std::ranges::find_if(members, [&](TerrainIndex terrain) { return terrain != shown; });
    return other != members.end() ? *other : shown;
}

} // namespace

TerrainSwatch::TerrainSwatch(const Catalog& catalog, TerrainIndex terrain, const PalettePlan& palette) {
    const TerrainTable& terrains = *catalog.terrains;
    const TerrainIndex land = otherThan(terrain, whereItCanMove(terrains, Movement::Walk)),
                       water = otherThan(terrain, whereItCanMove(terrains, Movement::Swim));
    std::vector<MapCell> cells;
    for (const std::string_view row : swatchRows)
        for (const char letter : row) {
            TerrainIndex own = letter == '~' ? water : terrain;
            if (letter == '.' || (letter == '^' && terrains[terrain].isWater()))
                own = land;
            cells.push_back({own, levelOf(terrains[own], letter == '^' ? 1 : 0)});
        }
    TileMap map(TileLayout::diamonds(Map{}.tileSize), countOf(swatchRows), std::move(cells));
    map.setBuilder(std::make_shared<const TileBuilder>(catalog, std::vector<const BiomePlan*>(), 1));
    m_land.moveTo(swatchBox, {map, std::span(&palette, 1), terrains, Projection::isometric(), 1});
}

Image TerrainSwatch::picture(std::int64_t tick) const {
    Image image;
    m_land.paintOn(image, tick);
    return image;
}

} // namespace fauna
