// A game's own map: reading it in, asking about its ground, and changing its tiles.
#include "capi/game_map.h"

#include "capi/handles.h"

using namespace fauna;
using namespace fauna::capi;

namespace {

constexpr const char* badLevel = "a level must be from 0 to 4";

Result<TerrainIndex> terrainFrom(const Catalog& catalog, const char* id) {
    if (const std::optional<TerrainIndex> terrain = catalog.terrains->find(idFrom(id)))
        return {terrain};
    return Failure{{unknownEntity(catalog.pack, Section::Terrains, idFrom(id))}};
}

/// Empty if its sizes are good.
std::string faultOfShape(const fk_map& map) {
    if (map.projection != FK_TOP_DOWN && map.projection != FK_ISOMETRIC)
        return "a map's projection must be top_down or isometric";
    if (std::min(map.width, map.height) < 1 || std::max(map.width, map.height) > maxMapSide)
        return "a map must be from 1 to 2048 tiles a side";
    if (map.tile_size < minTileSize || map.tile_size > maxTileSize)
        return "a tile must be from 8 to 128 pixels wide";
    return map.terrains == nullptr || map.tiles == nullptr ? "a map needs its terrains and its tiles" : "";
}

} // namespace

Result<TileMap> fauna::capi::tileMapFrom(const fk_map* given, const Catalog& catalog) {
    if (!isWhole(given))
        return failure(badStruct);
    if (const std::string fault = faultOfShape(*given); !fault.empty())
        return failure(fault);
    std::vector<TerrainIndex> terrains;
    for (const char* id : std::span(given->terrains, given->terrain_count)) {
        Result<TerrainIndex> terrain = terrainFrom(catalog, id);
        if (!terrain)
            return Failure{std::move(terrain.problems)};
        terrains.push_back(*terrain);
    }

    std::vector<MapCell> cells(static_cast<std::size_t>(given->width) * given->height);
    for (int i = 0; i < countOf(cells); ++i) {
        const int terrace = given->levels != nullptr ? given->levels[i] : 0;
        if (given->tiles[i] >= terrains.size() || terrace > maxTerrace)
            return failure(
                "at column " + std::to_string(i % given->width) + ", row " +
                std::to_string(i / given->width) + ", " +
                (terrace > maxTerrace ? badLevel : "a tile must be an index into the map's terrains"));
        const TerrainIndex terrain = terrains[given->tiles[i]];
        cells[i] = {terrain, levelOf((*catalog.terrains)[terrain], terrace),
                    given->blocked != nullptr && given->blocked[i] != 0};
    }
    const TileLayout layout = given->projection == FK_ISOMETRIC ? TileLayout::diamonds(given->tile_size)
                                                                : TileLayout::squares(given->tile_size);
    return {TileMap(layout, given->width, std::move(cells), {.hasFences = given->no_fences == 0})};
}

int32_t fk_world_ground_at(fk_world* world, double x, double y, fk_ground* ground) {
    return attempt(world, [&] {
        const std::optional<Place> place = placeFrom(x, y);
        if (!place || !isWhole(ground))
            return place ? badStruct : badPlace;
        const World& own = world->scene.world();
        const Tile tile = own.map().at(*place);
        *ground = {ground->size, tile.isBlocked ? 1 : 0, own.map().heightAt(*place),
                   own.catalog().terrains->idOf(tile.terrain).c_str()};
        return "";
    });
}

int32_t fk_world_set_tile(fk_world* world, int32_t column, int32_t row, const char* terrain, int32_t level,
                          int32_t blocked) {
    return attempt(world, [&]() -> std::string {
        const TileMap& map = world->scene.world().map();
        const TileCoord coord{column, row};
        if (!map.isFinite())
            return "generated land cannot be changed; create the world with a map";
        if (!map.contains(coord))
            return "that tile is not on the map";
        if (level < -1 || level > maxTerrace)
            return badLevel;
        const Catalog& catalog = world->scene.world().catalog();
        MapCell cell = map.cellAt(coord);
        if (terrain != nullptr) {
            const Result<TerrainIndex> named = terrainFrom(catalog, terrain);
            if (!named)
                return errorOf(named.problems);
            cell.terrain = *named;
        }
        cell.level = levelOf((*catalog.terrains)[cell.terrain],
                             level >= 0 ? level : std::max(cell.level - lowland, 0));
        cell.isRamp = cell.isRamp && level < 0 && cell.level != waterLevel;
        cell.isBlocked = blocked >= 0 ? blocked != 0 : cell.isBlocked;
        world->scene.world().setTile(coord, cell);
        return {};
    });
}
