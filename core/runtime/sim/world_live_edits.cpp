// Carrying a running world over to an edited catalog, so that a preview need not restart at each edit.
#include "sim/world.h"

#include "map/pack_maps.h"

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

/// Whether two tables differ only in how their terrains look.
bool behaveAlike(const TerrainTable& a, const TerrainTable& b) {
    const auto terms = [](const Terrain& terrain) {
        return std::tie(terrain.like, terrain.walk, terrain.wade, terrain.swim, terrain.graze,
                        terrain.shelter, terrain.light, terrain.height);
    };
    const std::vector<TerrainIndex> all = a.all().members();
    return a.ids() == b.ids() && std::all_of(all.begin(), all.end(), [&](TerrainIndex index) {
               return terms(a[index]) == terms(b[index]);
           });
}

/// Whether two kits of scenery take up the same ground.
bool standAlike(const SpeciesPlan& a, const SpeciesPlan& b) {
    const Kit &one = *a.kit->source, &other = *b.kit->source;
    return one.blooms == other.blooms && one.shadow == other.shadow;
}

/// Whether terrains, kits and species keep their indices, and the rules by which they spawn.
bool keepsItsOrder(const Catalog& before, const Catalog& after) {
    const auto haveSameId = [](const auto& a, const auto& b) { return a.first == b.first; };
    return behaveAlike(*before.terrains, *after.terrains) &&
           std::equal(before.kits.begin(), before.kits.end(), after.kits.begin(), after.kits.end(),
                      haveSameId) &&
           std::equal(before.species.begin(), before.species.end(), after.species.begin(),
                      after.species.end(), spawnsAlike);
}

bool hasSameLandAndSpawns(const BiomePlan& a, const Catalog& before, const BiomePlan& b,
                          const Catalog& after) {
    const auto terms = [](const Biome& biome) {
        return std::tie(biome.terraces, biome.hills, biome.ramps, biome.rivers, biome.islandSpacing,
                        biome.beaches, biome.trails, biome.climate, biome.tags, biome.caps, biome.spawns);
    };
    return a.shares == b.shares && terms(*a.source) == terms(*b.source) && a.scenery == b.scenery &&
           std::all_of(a.scenery.begin(), a.scenery.end(), [&](const Scenery& scenery) {
               return standAlike((*before.scenery)[scenery.kit], (*after.scenery)[scenery.kit]);
           });
}

/// The tiles of a world's map that an edit has repainted; nothing if the edit has done more than that to it.
std::optional<std::vector<TileChange>> repaintedTiles(const Environment& environment, const Catalog& edited) {
    std::vector<TileChange> changes;
    if (environment.mapId.empty())
        return changes;
    const MapPlan& before = *findPlan(environment.catalog->maps, environment.mapId);
    const MapPlan* after = findPlan(edited.maps, environment.mapId);
    const auto shapeOf = [](const Map& map) {
        return std::tuple(map.columns(), map.rows(), map.projection, map.tileSize, styleOf(map));
    };
    if (after == nullptr || shapeOf(*before.source) != shapeOf(*after->source) ||
        before.biomes != after->biomes)
        return std::nullopt;
    if (before.source == after->source)
        return changes;
    const Names biomes = biomesOn(before, environment.biomes.front()->id);
    const std::vector<MapCell> was = cellsOf(before, biomes), now = cellsOf(*after, biomes);
    const int columns = environment.map.columns();
    for (int index = 0; index < countOf(now); ++index)
        if (was[index] != now[index])
            changes.push_back({{index % columns, index / columns}, now[index]});
    return changes;
}

} // namespace

bool World::adopt(const CatalogPtr& catalog) {
    const Catalog& before = *m_environment.catalog;
    if (!keepsItsOrder(before, *catalog))
        return false;
    std::vector<const BiomePlan*> biomes;
    for (const BiomePlan* old : m_environment.biomes) {
        const BiomePlan* edited = findPlan(catalog->biomes, old->id);
        if (edited == nullptr || !hasSameLandAndSpawns(*old, before, *edited, *catalog))
            return false;
        biomes.push_back(edited);
    }
    const std::optional<std::vector<TileChange>> repainted = repaintedTiles(m_environment, *catalog);
    if (!repainted)
        return false;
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
    m_environment.catalog = catalog;
    m_environment.setBiomes(std::move(biomes));
    setTiles(*repainted);
    return true;
}

} // namespace fauna
