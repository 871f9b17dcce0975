#include "play/generated_world.h"

#include "director/view_director.h"
#include "mapgen/land_generator.h"

namespace fauna {
namespace {

/// The fewest chunks to load on each side, so that there is room outside the area for herds to spawn.
int reachAround(const NoSpawnArea& area) {
    constexpr double spareChunks = 0.3;
    const double chunks = std::max(area.to.x / chunkSize.x, area.to.y / chunkSize.y);
    return std::clamp(ceilToInt(chunks + spareChunks), regionReach, maxReach);
}

} // namespace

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
            .depthWeight = southPerRow > 1 ? foreshortenedDepthWeight : 1};
}

World generateWorld(const CatalogPtr& catalog, const WorldSetup& setup) {
    const Result<std::vector<const BiomePlan*>> biomes = findBiomes(*catalog, setup.biome);
    assert(biomes);
    const Viewport& viewport = setup.viewport;
    const AreaRules areas = areaRulesFor(viewport);
    return {catalog,
            generateMap(*biomes, setup.seed),
            {.biomes = *biomes,
             .seed = setup.seed,
             .moment = setup.moment,
             .spawning = setup.spawning,
             .focus = setup.focus,
             .reach = reachAround(areas.noSpawning),
             .day = setup.day,
             .areas = areas,
             .director =
                 std::make_shared<ViewDirector>(viewport.groundReach(), viewport.projection.southPerRow())}};
}

} // namespace fauna
