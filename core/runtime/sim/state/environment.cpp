#include "sim/state/environment.h"

namespace fauna {

void Environment::setBiomes(std::vector<const BiomePlan*> plans) {
    assert(!plans.empty());
    biomes = std::move(plans);
    if (!map.isFinite())
        return;
    map.setBuilder(std::make_shared<const TileBuilder>(*catalog, biomes, contentSeed));
    auto copies = std::make_shared<std::vector<BiomePlan>>();
    copies->reserve(biomes.size());
    for (const BiomePlan*& biome : biomes) {
        copies->push_back(*biome);
        copies->back().terrain = whereItCanMove(*catalog->terrains, Movement::Fly);
        biome = &copies->back();
    }
    biomesOfMap = std::move(copies);
}

} // namespace fauna
