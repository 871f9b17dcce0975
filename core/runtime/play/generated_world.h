#pragma once

#include "render/viewport.h"
#include "sim/world.h"

// The usual kind of world: endless generated land, with a director that keeps the view lively.
namespace fauna {

struct WorldSetup {
    std::string biome; ///< An id, or several with commas between, to be placed by climate.
    Seed seed = 1;
    Moment moment = {};
    bool spawning = true;
    Place focus = {};
    int day = 0; ///< Populations have already run for this long when the world opens.
    Viewport viewport = {};
    bool operator==(const WorldSetup&) const = default;
};

/// The biomes that a setup names, each once, or an error for one that the catalog lacks.
[[nodiscard]] Result<std::vector<const BiomePlan*>> findBiomes(const Catalog& catalog, std::string_view ids);

/// The areas with which nothing appears or vanishes inside a view, and animals look evenly spaced in it.
[[nodiscard]] AreaRules areaRulesFor(const Viewport& viewport);

/// `findBiomes` must accept the setup's biomes.
[[nodiscard]] World generateWorld(const CatalogPtr& catalog, const WorldSetup& setup);

} // namespace fauna
