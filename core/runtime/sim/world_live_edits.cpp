// Carrying a running world over to an edited catalog, so that a preview need not restart at each edit.
#include "sim/world.h"

namespace fauna {
namespace {

bool spawnsAlike(const SpeciesPlan& a, const SpeciesPlan& b) {
    const auto terms = [](const SpeciesPlan& plan) {
        const Species& source = *plan.source;
        return std::tie(plan.id, plan.active, plan.seasons, plan.habitat, source.category, source.tags,
                        source.altitude, source.depth, plan.moves, plan.kit->source->moves);
    };
    return terms(a) == terms(b);
}

bool growsAlike(const Scenery& a, const Scenery& b) {
    const Kit& one = *a.body->kit->source;
    const Kit& other = *b.body->kit->source;
    return a.chance == b.chance && one.blooms == other.blooms && one.shadow == other.shadow;
}

bool hasSameLandAndSpawns(const BiomePlan& a, const BiomePlan& b) {
    const auto terms = [](const Biome& biome) {
        return std::tie(biome.terraces, biome.trails, biome.climate, biome.tags, biome.caps, biome.spawns);
    };
    return a.shares == b.shares && terms(*a.source) == terms(*b.source) &&
           std::equal(a.scenery.begin(), a.scenery.end(), b.scenery.begin(), b.scenery.end(), growsAlike);
}

} // namespace

bool World::adopt(const CatalogPtr& catalog) {
    const std::vector<SpeciesPlan>& before = m_environment.catalog->species;
    const std::vector<SpeciesPlan>& after = catalog->species;
    if (map().isFinite() ||
        !std::equal(before.begin(), before.end(), after.begin(), after.end(), spawnsAlike))
        return false;
    std::vector<const BiomePlan*> biomes;
    for (const BiomePlan* old : m_environment.biomes) {
        const BiomePlan* edited = findPlan(catalog->biomes, old->id);
        if (edited == nullptr || !hasSameLandAndSpawns(*old, *edited))
            return false;
        biomes.push_back(edited);
    }
    // A changed food web can be swapped in only while no day has passed under the old one.
    for (std::size_t i = 0; i < biomes.size(); ++i) {
        FoodWeb web = foodWebOf(*catalog, *biomes[i]);
        if (web == m_environment.censuses[i].web())
            continue;
        if (day() > 0)
            return false;
        m_environment.censuses[i] = Census(std::move(web), m_seed);
    }
    m_store.refreshProfiles(*m_environment.catalog, *catalog);
    m_perception.forgetRelations();
    m_environment.biomes = std::move(biomes);
    m_environment.catalog = catalog;
    return true;
}

} // namespace fauna
