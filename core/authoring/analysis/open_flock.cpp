#include "analysis/open_flock.h"

#include "catalog/compile.h"
#include "play/generated_world.h"

namespace fauna {

void OpenFlock::follow(const Catalog& catalog, const std::string& speciesId) {
    constexpr int size = 60;
    const std::string biomeId = "open_water";
    const SpeciesPlan* species = findPlan(catalog.species, speciesId);
    if (species == nullptr || !infoOf(Activity::Cruise).doneBy.has(species->usualMode())) {
        m_world.reset();
        return;
    }
    Pack pack = catalog.pack;
    pack.biomes = {};
    pack.maps = {};
    const TerrainTable& terrains = *catalog.terrains;
    pack.biomes[biomeId] =
        Biome{.terrain = {{terrains.idOf(whereItCanMove(terrains, Movement::Swim).first()), 1}}};
    pack.settings.update([&](auto& settings) { settings.firstBiome = biomeId; });
    const Result<CatalogPtr> open = compile(pack, m_world ? &m_world->catalog() : &catalog);
    assert(open);
    if (std::exchange(m_speciesId, speciesId) == speciesId && m_world && m_world->adopt(*open))
        return;
    m_world = generateWorld(*open, {.biome = biomeId, .spawning = false, .hasPlayer = false});
    static_cast<void>(m_world->place(speciesId, size));
}

void OpenFlock::advance(int ticks) {
    for (int tick = 0; m_world && tick < ticks; ++tick)
        m_world->step();
}

std::vector<Boid> OpenFlock::boids() const {
    std::vector<Boid> boids;
    if (m_world)
        for (const Animal& animal : m_world->animals())
            boids.push_back(boidOf(animal, {}));
    return boids;
}

} // namespace fauna
