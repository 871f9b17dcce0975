#pragma once

#include "render/viewport.h"
#include "sim/world.h"

// Setting up a world for a view. The usual kind has endless generated land, and a director that keeps the
// view lively. It may instead be on one of the pack's maps, or on a game's own.
namespace fauna {

struct WorldSetup {
    std::string biome; ///< An id, or several with commas between, to be placed by climate or by zone.
    Seed seed = 1;
    Moment moment = {};
    bool spawning = true;
    Place focus = {};
    int day = 0; ///< Populations have already run for this long when the world opens.
    Viewport viewport = {};
    std::shared_ptr<const TileMap> map = {}; ///< A finite map, which the world copies; null to generate land.
    bool hasDirector = true;
    bool hasPlayer = true;
    std::string mapId = {}; ///< Empty unless the map is one of the pack's.
    bool operator==(const WorldSetup&) const = default;
};

/// The biomes that a setup names, each once, or an error for one that the catalog lacks.
[[nodiscard]] Result<std::vector<const BiomePlan*>> findBiomes(const Catalog& catalog, std::string_view ids);

/// The areas with which nothing appears or vanishes inside a view, and animals look evenly spaced in it.
[[nodiscard]] AreaRules areaRulesFor(const Viewport& viewport);

/// Null if `isWanted` is false.
[[nodiscard]] std::shared_ptr<const Director> directorFor(const Viewport& viewport, bool isWanted);

/// The fewest chunks to load on each side, so that there is room outside a view for herds to spawn.
[[nodiscard]] int reachFor(const Viewport& viewport);

/// Square tiles are seen from above, and diamonds isometrically.
[[nodiscard]] inline Projection projectionOf(const TileLayout& layout) {
    return layout.isDiamond() ? Projection::isometric() : Projection::topDown();
}

/// Puts a setup on a finite map: seen as the map is, from its middle, with no player and no director.
void putOnMap(WorldSetup& setup, TileMap map);

/// The same for one of a pack's maps. A biome that the setup names rules outside the map's zones, in place of
/// the map's own. Gives an error, and changes nothing, if the pack lacks the map or has no biome.
[[nodiscard]] Diagnostics putOnMap(WorldSetup& setup, const Catalog& catalog, std::string_view mapId);

/// `findBiomes` must accept the setup's biomes.
[[nodiscard]] World generateWorld(const CatalogPtr& catalog, const WorldSetup& setup);

} // namespace fauna
