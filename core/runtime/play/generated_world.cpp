#include "play/generated_world.h"

#include "director/view_director.h"
#include "map/pack_maps.h"
#include "mapgen/land_generator.h"

namespace fauna {

Result<std::vector<const BiomePlan*>> findBiomes(const Catalog& catalog, std::string_view ids) {
    std::vector<const BiomePlan*> biomes;
    for (const std::string& id : ids.empty() ? Names{""} : split(ids, ',')) {
        const BiomePlan* biome = findPlan(catalog.biomes, trimmed(id));
        if (biome == nullptr)
            return Failure{{unknownEntity(catalog.pack, Section::Biomes, trimmed(id))}};
        if (std::find(biomes.begin(), biomes.end(), biome) == biomes.end())
            biomes.push_back(biome);
    }
    return {biomes};
}

AreaRules areaRulesFor(const Viewport& viewport) {
    // Margins in screen pixels, for an animal's size. One that stands below the frame reaches furthest into
    // it.
    constexpr double marginBeside = 32, marginAbove = 12, marginBelow = 48;
    // Where the ground is foreshortened, an animal behind another needs more of it to stand clear.
    constexpr double foreshortenedDepthWeight = 0.65;
    const Vec2 reach = viewport.groundReach();
    const double southPerRow = viewport.projection.southPerRow();
    return {.noSpawning = {.from = {-reach.x - marginBeside, -reach.y - marginAbove * southPerRow},
                           .to = {reach.x + marginBeside, reach.y + marginBelow * southPerRow},
                           .southPerHeight = southPerRow},
            .depthWeight = southPerRow > 1 ? foreshortenedDepthWeight : 1,
            .southPerHeight = southPerRow};
}

std::shared_ptr<const Director> directorFor(const Viewport& viewport, bool isWanted) {
    return isWanted
               ? std::make_shared<ViewDirector>(viewport.groundReach(), viewport.projection.southPerRow())
               : nullptr;
}

int reachFor(const Viewport& viewport) {
    constexpr double spareChunks = 0.3;
    const NoSpawnArea area = areaRulesFor(viewport).noSpawning;
    const double chunks = std::max(area.to.x / chunkSize.x, area.to.y / chunkSize.y);
    return std::clamp(ceilToInt(chunks + spareChunks), regionReach, maxReach);
}

void putOnMap(WorldSetup& setup, TileMap map) {
    setup.viewport.projection = projectionOf(map.layout());
    setup.focus = map.middle();
    setup.hasPlayer = setup.hasDirector = false;
    setup.map = std::make_shared<const TileMap>(std::move(map));
}

Diagnostics putOnMap(WorldSetup& setup, const Catalog& catalog, std::string_view mapId) {
    const MapPlan* plan = findPlan(catalog.maps, mapId);
    if (plan == nullptr)
        return {unknownEntity(catalog.pack, Section::Maps, mapId)};
    if (catalog.biomes.empty())
        return failure("a map needs a biome for its palette and its animals; add one to the pack").problems;
    if (setup.biome.find(',') != std::string::npos)
        return failure("a map takes one biome; name only one").problems;
    const Map& map = *plan->source;
    const Names biomes = biomesOn(*plan, setup.biome);
    putOnMap(setup, {layoutOf(map), map.columns(), cellsOf(*plan, biomes), styleOf(map)});
    setup.biome = joined(biomes, ",");
    setup.mapId = plan->id;
    return {};
}

World generateWorld(const CatalogPtr& catalog, const WorldSetup& setup) {
    const Result<std::vector<const BiomePlan*>> biomes = findBiomes(*catalog, setup.biome);
    assert(biomes);
    return {catalog,
            setup.map ? *setup.map : generateMap(*catalog, *biomes, setup.seed),
            {.biomes = *biomes,
             .seed = setup.seed,
             .moment = setup.moment,
             .spawning = setup.spawning,
             .focus = setup.focus,
             .hasPlayer = setup.hasPlayer,
             .reach = reachFor(setup.viewport),
             .day = setup.day,
             .areas = areaRulesFor(setup.viewport),
             .director = directorFor(setup.viewport, setup.hasDirector),
             .mapId = setup.mapId}};
}

} // namespace fauna
