#include "play/generated_world.h"

#include "director/view_director.h"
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

World generateWorld(const CatalogPtr& catalog, const WorldSetup& setup) {
    const Result<std::vector<const BiomePlan*>> biomes = findBiomes(*catalog, setup.biome);
    assert(biomes && (setup.map == nullptr || biomes->size() == 1));
    return {catalog,
            setup.map ? *setup.map : generateMap(*biomes, setup.seed),
            {.biomes = *biomes,
             .seed = setup.seed,
             .moment = setup.moment,
             .spawning = setup.spawning,
             .focus = setup.focus,
             .hasPlayer = setup.hasPlayer,
             .reach = reachFor(setup.viewport),
             .day = setup.day,
             .areas = areaRulesFor(setup.viewport),
             .director = directorFor(setup.viewport, setup.hasDirector)}};
}

} // namespace fauna
