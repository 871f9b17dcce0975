#include "world/world.h"

#include "world/behaviour/roaming.h"

namespace fauna {
namespace {

constexpr std::int64_t ticksBetweenSpawns = 2 * std::int64_t{ticksPerSecond};

bool spawnsAlike(const SpeciesPlan& a, const SpeciesPlan& b) {
    return a.id == b.id && a.active == b.active && a.seasons == b.seasons && a.habitat == b.habitat &&
           a.source->category == b.source->category && a.kit->source->moves == b.kit->source->moves;
}

bool growsAlike(const Scenery& a, const Scenery& b) {
    return a.chance == b.chance;
}

bool sameLandAndTable(const BiomePlan& a, const BiomePlan& b) {
    return a.shares == b.shares && a.source->steps == b.source->steps &&
           a.source->trails == b.source->trails && a.source->caps == b.source->caps &&
           a.source->spawns == b.source->spawns &&
           std::equal(a.scenery.begin(), a.scenery.end(), b.scenery.begin(), b.scenery.end(), growsAlike);
}

} // namespace

World::World(CatalogPtr catalog, WorldSetup setup)
    : m_catalog(std::move(catalog)), m_setup(std::move(setup)),
      m_biome(findPlan(m_catalog->biomes, m_setup.biome)), m_terrain(*m_biome, m_setup.seed),
      m_random(keyed(m_setup.seed, "spawns")) {
    for (const Category& category : m_biome->categories)
        m_tables.emplace_back(*m_catalog, *m_biome, category, m_setup.moment);
    if (m_setup.spawning)
        fillCaps(Sight::InView);
}

void World::step() {
    ++m_tick;
    if (m_setup.spawning && m_tick % ticksBetweenSpawns == 0) {
        dropDistantHerds();
        fillCaps(Sight::OutOfView);
    }
    moveHerds();
    moveAnimals();
}

void World::moveHerds() {
    for (Herd& herd : m_herds) {
        const Body& body = m_bodies[herd.firstBody];
        if (body.moves == Movement::Walk)
            roamOnFoot(herd, m_terrain, m_focus);
        else if (body.moves != Movement::Still)
            roamAdrift(herd, body, m_terrain, m_focus);
    }
}

void World::moveAnimals() {
    m_crowd.update(m_animals, m_bodies);
    for (int i = 0; i < countOf(m_animals); ++i) {
        Animal& animal = m_animals[i];
        const Body& body = m_bodies[animal.body];
        const Vec2 pressure = animal.isMoving ? m_crowd.pressureOn(i) : Vec2{};
        if (body.moves == Movement::Walk)
            walk(animal, body, m_herds[animal.herd], m_terrain, pressure);
        else if (body.moves != Movement::Still)
            cruise(animal, body, m_herds[animal.herd], m_terrain, pressure);
    }
}

void World::setFocus(Vec2 ground) {
    m_focus = {std::clamp(ground.x, -farthestFocus, farthestFocus),
               std::clamp(ground.y, -farthestFocus, farthestFocus)};
}

bool World::adopt(const CatalogPtr& catalog) {
    const BiomePlan* biome = findPlan(catalog->biomes, m_setup.biome);
    const std::vector<SpeciesPlan>&before = m_catalog->species, &after = catalog->species;
    if (biome == nullptr || !sameLandAndTable(*m_biome, *biome) ||
        !std::equal(before.begin(), before.end(), after.begin(), after.end(), spawnsAlike))
        return false;
    m_catalog = catalog;
    m_biome = biome;
    for (Body& body : m_bodies)
        body = makeBody(body.species, body.specimen.seed);
    return true;
}

void World::addTo(Digest& digest) const {
    digest.addInteger(m_tick);
    for (const Animal& animal : m_animals) {
        digest.addInteger(m_bodies[animal.body].specimen.seed);
        digest.addInteger(animal.ticksLeft);
        for (const double value : {animal.position.x, animal.position.y, animal.z, animal.heading.x,
                                   animal.heading.y, animal.cycle, animal.poseAmount})
            digest.addNumber(value);
    }
}

} // namespace fauna
