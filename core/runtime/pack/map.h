#pragma once

#include "pack/field_table.h"
#include "pack/values.h"

#include <array>
#include <optional>

namespace fauna {

/// The most tiles on a side of a map in a pack.
inline constexpr int maxPackMapSide = 1024;
/// The limits of a tile's width, in pixels.
inline constexpr int minTileSize = 8, maxTileSize = 128;
/// The highest terrace. The ground is at 0.
inline constexpr int maxTerrace = 4;

/// In any layer but the terrain, a tile that has nothing.
inline constexpr char emptyTile = '.';
/// In `blocked`, a tile that nothing enters.
inline constexpr char blockedTile = 'x';
/// In `scenery`, a tile on which nothing grows.
inline constexpr char clearedTile = '_';
/// In `levels`, a ramp from the ground to the first terrace. The next letters are the ramps above it.
inline constexpr char firstRampTile = 'a';

enum class MapProjection { Isometric, TopDown };
inline constexpr std::array<std::string_view, 2> mapProjectionNames{"isometric", "top_down"};
constexpr const auto& names(Tag<MapProjection>) {
    return mapProjectionNames;
}

/// A layer of a map whose tiles name entities from one folder.
template <Section folder> struct MapLayer {
    IdMap<std::string> legend = {}; ///< The letter for each id.
    Names rows = {};
    bool operator==(const MapLayer&) const = default;
};

template <Section folder> constexpr auto fields(Tag<MapLayer<folder>>) {
    return std::tuple{
        Field{&MapLayer<folder>::legend,
              {.key = "legend",
               .refersTo = folder,
               .maxItems = 64,
               .help = "The letter or digit that stands for each id in the rows."}},
        Field{&MapLayer<folder>::rows,
              {.key = "rows", .maxItems = maxPackMapSide, .help = "One letter for each tile, row by row."}}};
}

/// What one tile of a Tiled tileset means.
struct TileMeaning {
    std::string terrain = {};
    bool blocked = false;
    bool operator==(const TileMeaning&) const = default;
};

constexpr auto fields(Tag<TileMeaning>) {
    return std::tuple{Field{&TileMeaning::terrain,
                            {.key = "terrain",
                             .refersTo = Section::Terrains,
                             .help = "If it is empty, the tile keeps the terrain of the layers beneath it."}},
                      Field{&TileMeaning::blocked, {.key = "blocked", .help = "Nothing enters the tile."}}};
}

/// What a level was like when it was last imported. A tile of the map that differs from it is the designer's
/// own.
struct ImportedLevel {
    int firstColumn = 0, firstRow = 0;
    int tileWidth = 0;
    MapLayer<Section::Terrains> terrain = {};
    Names blocked = {};
    bool operator==(const ImportedLevel&) const = default;
};

constexpr auto fields(Tag<ImportedLevel>) {
    constexpr Range anyCell{-1e9, 1e9};
    return std::tuple{
        Field{
            &ImportedLevel::firstColumn,
            {.key = "first_column", .range = anyCell, .help = "The level's column at which the map starts."}},
        Field{&ImportedLevel::firstRow, {.key = "first_row", .range = anyCell, .help = "Likewise, its row."}},
        Field{&ImportedLevel::tileWidth,
              {.key = "tile_width",
               .unit = "px",
               .range = {0, 1e9},
               .help = "The width of the level's tiles."}},
        Field{&ImportedLevel::terrain, {.key = "terrain", .help = "The terrain that the level gave."}},
        Field{&ImportedLevel::blocked,
              {.key = "blocked", .maxItems = maxPackMapSide, .help = "The tiles that the level blocked."}}};
}

/// Where an imported map came from.
struct TiledSource {
    std::string file = {};
    IdMap<TileMeaning> corrections = {};
    ImportedLevel lastImport = {};
    bool operator==(const TiledSource&) const = default;
};

constexpr auto fields(Tag<TiledSource>) {
    return std::tuple{
        Field{&TiledSource::file, {.key = "file", .help = "The level's file, from the pack's folder."}},
        Field{&TiledSource::corrections,
              {.key = "corrections",
               .maxItems = 4096,
               .help = "What some tiles mean, by TILESET:NUMBER. Every import of the level applies them."}},
        Field{&TiledSource::lastImport,
              {.key = "last_import",
               .help =
                   "What the level gave last time. The next import keeps the tiles that differ from this."}}};
}

/// A piece of land that is painted or imported, tile by tile. Its size is that of its terrain's rows. Each
/// other layer has the same size, or no rows at all.
struct Map {
    std::string name = {};
    std::string biome = {};
    MapProjection projection = MapProjection::Isometric;
    int tileSize = 24;
    bool beaches = false;
    bool growsScenery = true;
    bool fences = true;
    MapLayer<Section::Terrains> terrain = {};
    Names levels = {}, blocked = {};
    MapLayer<Section::Kits> scenery = {};
    MapLayer<Section::Biomes> zones = {};
    TiledSource tiled = {};
    Names formerIds = {};
    bool operator==(const Map&) const = default;

    [[nodiscard]] int rows() const { return countOf(terrain.rows); }
    [[nodiscard]] int columns() const { return terrain.rows.empty() ? 0 : countOf(terrain.rows.front()); }
};

constexpr auto fields(Tag<Map>) {
    return std::tuple{
        Field{&Map::name,
              {.key = "name", .help = "The name that people see. The id stands in if it is empty."}},
        Field{&Map::biome,
              {.key = "biome",
               .refersTo = Section::Biomes,
               .whenEmpty = "the first biome",
               .help = "Whose spawn table, palette and scenery apply outside the zones; the pack's first "
                       "biome if empty."}},
        Field{&Map::projection, {.key = "projection", .help = "How it is seen."}},
        Field{&Map::tileSize,
              {.key = "tile_size",
               .unit = "px",
               .range = {minTileSize, maxTileSize},
               .help = "A tile's width."}},
        Field{&Map::beaches,
              {.key = "beaches", .help = "The ground slopes into the water, in place of a bank."}},
        Field{&Map::growsScenery,
              {.key = "grows_scenery",
               .help = "Trees and rocks grow by themselves where none is painted, as on generated land."}},
        Field{&Map::fences,
              {.key = "fences", .help = "Blocked tiles with no scenery on them are drawn as fences."}},
        Field{&Map::terrain, {.key = "terrain", .isInternal = true, .help = "The terrain of every tile."}},
        Field{&Map::levels,
              {.key = "levels",
               .maxItems = maxPackMapSide,
               .isInternal = true,
               .help = "Rows with a full stop for the ground, 1 to 4 for terraces, and a to d for a ramp up "
                       "to terrace 1 to 4. Water lies below them all."}},
        Field{&Map::blocked,
              {.key = "blocked",
               .maxItems = maxPackMapSide,
               .isInternal = true,
               .help = "Rows with x for a tile that nothing enters, and a full stop for any other."}},
        Field{&Map::scenery,
              {.key = "scenery",
               .isInternal = true,
               .help =
                   "The kit that stands on each tile. A full stop leaves it to grow, and _ keeps it clear."}},
        Field{&Map::zones,
              {.key = "zones",
               .isInternal = true,
               .help = "The biome that rules on each tile. A full stop is the map's own."}},
        Field{&Map::tiled,
              {.key = "tiled", .isInternal = true, .help = "The Tiled level that it was imported from."}},
        Field{&Map::formerIds, formerIdsInfo}};
}

} // namespace fauna
