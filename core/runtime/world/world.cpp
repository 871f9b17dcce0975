#include "world/world.h"

#include "world/behaviour/roaming.h"
#include "world/steering/ground.h"

namespace fauna {
namespace {

Stage stageFor(const CatalogPtr& catalog, const WorldSetup& setup) {
    const std::vector<const BiomePlan*> biomes = *findBiomes(*catalog, setup.biome);
    return {catalog, biomes, Terrain(biomes, setup.seed), setup.moment};
}

bool spawnsAlike(const SpeciesPlan& a, const SpeciesPlan& b) {
    const auto terms = [](const SpeciesPlan& plan) {
        const Species& source = *plan.source;
        return std::tie(plan.id, plan.active, plan.seasons, plan.habitat, source.category, source.tags,
                        source.altitude, source.depth, plan.kit->source->moves);
    };
    return terms(a) == terms(b);
}

bool sameLandAndTable(const BiomePlan& a, const BiomePlan& b) {
    const auto terms = [](const Biome& biome) {
        return std::tie(biome.steps, biome.trails, biome.climate, biome.tags, biome.caps, biome.spawns);
    };
    return a.shares == b.shares && terms(*a.source) == terms(*b.source) &&
           std::equal(a.scenery.begin(), a.scenery.end(), b.scenery.begin(), b.scenery.end(),
                      [](const Scenery& x, const Scenery& y) { return x.chance == y.chance; });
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

World::World(const CatalogPtr& catalog, const WorldSetup& setup)
    : m_stage(stageFor(catalog, setup)), m_isSpawning(setup.spawning), m_spawner(m_stage) {
    setFocus(setup.focus);
    if (m_isSpawning)
        m_spawner.update(m_stage, m_herds);
}

void World::step() {
    ++m_stage.tick;
    if (m_isSpawning)
        m_spawner.update(m_stage, m_herds);
    moveHerds();
    moveAnimals();
}

void World::moveHerds() {
    for (Herd& herd : m_herds.herds) {
        const Body& body = m_herds.bodies[herd.firstBody];
        if (herd.lastAwake < m_stage.tick - 1)
            continue;
        if (body.moves == Movement::Walk)
            roamOnFoot(herd, m_stage.terrain, m_stage.focus);
        else if (body.moves != Movement::Still)
            roamAdrift(herd, body, m_stage.terrain, m_stage.focus);
    }
}

void World::moveAnimals() {
    m_crowd.update(m_herds.animals, m_herds.bodies, m_stage.focus);
    for (int i = 0; i < countOf(m_herds.animals); ++i) {
        Animal& animal = m_herds.animals[i];
        if (!isAwake(animal))
            continue;
        Herd& herd = m_herds.herds[animal.herd];
        herd.lastAwake = m_stage.tick;
        const Body& body = m_herds.bodies[animal.body];
        const Vec2 pressure = animal.isMoving ? m_crowd.pressureOn(i) : Vec2{};
        if (body.moves == Movement::Walk)
            walk(animal, body, herd, m_stage.terrain, pressure);
        else if (body.moves != Movement::Still)
            cruise(animal, body, herd, m_stage.terrain, pressure);
    }
}

Diagnostics World::place(std::string_view speciesId, int count) {
    const SpeciesPlan* species = findPlan(catalog().species, speciesId);
    if (species == nullptr)
        return {unknownEntity(catalog().pack, Section::Species, speciesId)};
    if (count < 0 || count > mostAnimals - countOf(animals()))
        return failure("a world holds 0 to " + std::to_string(mostAnimals) + " animals; place fewer")
            .problems;

    // Herds placed one after another start round the focus, not on top of each other.
    constexpr double goldenTurn = 0.381966, apart = 45;
    const auto placed = static_cast<int>(std::count_if(herds().begin(), herds().end(), [](const Herd& herd) {
        return herd.group.arrival == Arrival::Placed;
    }));
    const Place start = focus() + direction(goldenTurn * placed) * (placed > 0 ? apart : 0);
    for (const SetOf<TerrainKind> habitat : {species->habitat, whereItCanMove(species->kit->source->moves)}) {
        const bool exists =
            std::any_of(m_stage.biomes.begin(), m_stage.biomes.end(),
                        [&](const BiomePlan* biome) { return habitat.overlaps(biome->terrain); });
        const std::optional<Place> point = exists ? footingNear(terrain(), start, habitat) : std::nullopt;
        if (!point)
            continue;
        const Group group{.species = static_cast<int>(species - catalog().species.data()),
                          .size = count,
                          .drawnSize = count,
                          .at = *point,
                          .seed = keyed(keyed(terrain().seed(), "placed"), placed)};
        if (count > 0)
            m_herds.add(m_stage, group, habitat, Cluster::Tight, [](Place) { return true; });
        return {};
    }
    return failure("there is no ground for " + inQuotes(speciesId) +
                   " near the focus; add its habitat to the biome")
        .problems;
}

void World::setFocus(Place focus) {
    m_stage.focus = {{std::clamp(focus.chunk.x, -farthestChunk, farthestChunk),
                      std::clamp(focus.chunk.y, -farthestChunk, farthestChunk)},
                     focus.offset};
}

bool World::adopt(const CatalogPtr& catalog) {
    const std::vector<SpeciesPlan>&before = m_stage.catalog->species, &after = catalog->species;
    if (!std::equal(before.begin(), before.end(), after.begin(), after.end(), spawnsAlike))
        return false;
    std::vector<const BiomePlan*> biomes;
    for (const BiomePlan* old : m_stage.biomes) {
        biomes.push_back(findPlan(catalog->biomes, old->id));
        if (biomes.back() == nullptr || !sameLandAndTable(*old, *biomes.back()))
            return false;
    }
    m_herds.followEdit(*m_stage.catalog, *catalog);
    m_stage.biomes = std::move(biomes);
    m_stage.catalog = catalog;
    return true;
}

void World::addTo(Digest& digest) const {
    digest.addInteger(tick());
    for (const Animal& animal : animals()) {
        for (const int value : {animal.ticksLeft, animal.position.chunk.x, animal.position.chunk.y})
            digest.addInteger(value);
        digest.addInteger(bodies()[animal.body].specimen.seed);
        for (const double value : {animal.position.offset.x, animal.position.offset.y, animal.z,
                                   animal.heading.x, animal.heading.y, animal.cycle, animal.poseAmount})
            digest.addNumber(value);
    }
}

} // namespace fauna
