#include "sim/world.h"

#include "sim/locomotion/basic_motion.h"
#include <limits>

namespace fauna {
namespace {

Environment makeEnvironment(CatalogPtr catalog, TileMap map, const WorldDefinition& definition) {
    assert(catalog != nullptr && !definition.biomes.empty());
    Environment environment{.catalog = std::move(catalog),
                            .biomes = {},
                            .map = std::move(map),
                            .mapId = definition.mapId,
                            .contentSeed = contentSeedOf(definition.seed),
                            .moment = definition.moment};
    environment.setBiomes(definition.biomes);
    for (const BiomePlan* biome : environment.biomes)
        environment.censuses.emplace_back(foodWebOf(*environment.catalog, *biome), definition.seed)
            .passDays(definition.day);
    return environment;
}

/// The footing in `habitat` nearest to `start`. A habitat that no biome has is not searched for, which is
/// slow.
std::optional<Place> findHerdSite(const Environment& environment, Place start, Habitat habitat) {
    const bool exists = std::any_of(environment.biomes.begin(), environment.biomes.end(),
                                    [&](const BiomePlan* biome) { return habitat.overlaps(biome->terrain); });
    return exists ? footingNear(environment.map, start, {habitat}) : std::nullopt;
}

} // namespace

World::World(CatalogPtr catalog, TileMap map, const WorldDefinition& definition)
    : m_seed(definition.seed), m_environment(makeEnvironment(std::move(catalog), std::move(map), definition)),
      m_isSpawning(definition.spawning), m_spawner(m_environment) {
    setAreas(definition.areas, definition.director);
    setFocus(definition.focus);
    if (!definition.hasPlayer)
        setPlayer(std::nullopt);
    setReach(definition.reach);
    m_environment.playerMoved = std::numeric_limits<int>::min();
    // The first flow fields are wanted within a few ticks.
    constexpr int allTiles = 1'000'000;
    if (m_isSpawning)
        m_environment.map.prepare(focus().chunk, fieldReachOf(m_environment.reach), allTiles);
    spawn();
}

const Animal* World::find(std::uint32_t id) const {
    const int index = m_store.indexOf(id);
    return index >= 0 ? &m_store.animals[index] : nullptr;
}

void World::carry(std::uint32_t id, Place to) {
    const int index = m_store.indexOf(id);
    if (index < 0)
        return;
    Animal& animal = m_store.animals[index];
    Herd& herd = m_store.herds[animal.herd];
    if (!contextOf(herd).canBeAt(animal, to))
        return;
    if (length(to - animal.position) > 1)
        faceTowards(animal, to - animal.position);
    if (profileOf(animal).moves == Movement::Walk) {
        setModeOnSurface(animal, profileOf(animal), map().at(to));
        animal.altitude = 0;
    }
    animal.position = to;
    animal.z = animal.wantedZ = map().heightAt(to) + animal.altitude;
    animal.speed = animal.wantedSpeed = animal.leapLeft = 0;
    animal.task = {.activity = Activity::Carried, .ticksLeft = ticksPerSecond / 2};
    if (herd.count == 1)
        herd.goal = to;
    animal.givingWayTicks = 0;
    animal.openWater = 0;
    m_store.needsSurvey = true;
    m_store.walkers.capacity = -1;
}

Diagnostics World::place(std::string_view speciesId, int count, std::optional<Place> near) {
    const SpeciesPlan* species = findPlan(catalog().species, speciesId);
    if (species == nullptr)
        return {unknownEntity(catalog().pack, Section::Species, speciesId)};
    if (count < 0 || count > maxAnimals - countOf(animals()))
        return failure("a world holds 0 to " + std::to_string(maxAnimals) + " animals; place fewer").problems;

    // The first herd starts at the focus. Later ones start round it, each a golden angle from the one before.
    constexpr double goldenTurn = 0.381966, distanceFromFocus = 45;
    const Vec2 offset = direction(goldenTurn * m_herdsPlaced) * (m_herdsPlaced > 0 ? distanceFromFocus : 0);
    const Place start = near.value_or(focus() + offset);
    for (const Habitat habitat :
         {species->habitat, whereItCanMove(*catalog().terrains, species->usualMode())}) {
        const std::optional<Place> site = findHerdSite(m_environment, start, habitat);
        if (!site)
            continue;
        if (count == 0)
            return {};
        const SpawnGroup group{.species = static_cast<int>(species - catalog().species.data()),
                               .size = count,
                               .drawnSize = count,
                               .at = *site,
                               .seed = keyed(keyed(m_environment.contentSeed, "placed"), m_herdsPlaced)};
        addHerd(m_store, m_environment, group, {habitat, species->active}, [](Place) { return true; });
        ++m_herdsPlaced;
        return {};
    }
    return failure("there is no ground for " + inQuotes(speciesId) +
                   (map().isFinite() ? " near there; choose a place beside its habitat"
                                     : " near the focus; add its habitat to the biome"))
        .problems;
}

void World::setFocus(Place focus) {
    setFocus(focus, m_environment.player);
    setPlayer(m_environment.focus);
}

void World::setFocus(Place focus, std::optional<Place> player) {
    if (focus.chunk != m_environment.focus.chunk)
        m_store.needsSurvey = true;
    m_environment.focus = {{std::clamp(focus.chunk.x, -maxFocusChunk, maxFocusChunk),
                            std::clamp(focus.chunk.y, -maxFocusChunk, maxFocusChunk)},
                           focus.offset};
    setPlayer(player);
}

void World::setPlayer(std::optional<Place> player) {
    if (player != m_environment.player)
        m_environment.playerMoved = tick();
    m_environment.player = player;
}

void World::setReach(int chunks) {
    assert(chunks >= regionReach && chunks <= maxReach);
    m_environment.reach = chunks;
}

void World::setAreas(const AreaRules& areas, std::shared_ptr<const Director> director) {
    m_environment.areas = areas;
    m_environment.map.cacheArea(areas.noSpawning.to - areas.noSpawning.from + chunkSize);
    m_director = std::move(director);
    m_environment.gathering = m_director ? std::optional(m_director->gatheringArea()) : std::nullopt;
}

void World::followFocus() {
    if (m_isSpawning && m_spawner.followFocus(m_environment, m_store) && m_director)
        m_director->summonHerds(m_environment, m_spawner.budget(), m_store);
}

void World::passDays(std::int64_t days) {
    assert(days >= 0);
    for (Census& census : m_environment.censuses)
        census.passDays(days);
}

std::optional<double> World::population(int species) const {
    const Place place = m_environment.player.value_or(focus());
    return m_environment.censuses[map().at(place).biome].count(regionKeyOf(place.chunk), species);
}

bool World::setPopulation(int species, double animals) {
    const Place place = m_environment.player.value_or(focus());
    return m_environment.censuses[map().at(place).biome].setCount(regionKeyOf(place.chunk), species, animals);
}

WorldState World::state() const {
    WorldState state{.progress = {.isSpawning = m_isSpawning,
                                  .herdsPlaced = m_herdsPlaced,
                                  .moment = m_environment.moment,
                                  .focus = m_environment.focus,
                                  .player = m_environment.player,
                                  .playerMoved = m_environment.playerMoved,
                                  .reach = m_environment.reach,
                                  .tick = m_environment.tick,
                                  .wear = m_navigation.wear.wornCells(),
                                  .fields = {}},
                     .censuses = {},
                     .store = m_store,
                     .spawner = m_spawner.state()};
    for (std::size_t field = 0; field < attractorNames.size(); ++field)
        state.progress.fields[field] = m_navigation.coverage(static_cast<Attractor>(field));
    for (const Census& census : m_environment.censuses)
        state.censuses.push_back(census.state());
    return state;
}

void World::setState(WorldState state) {
    assert(m_store.lastId == 0 && state.censuses.size() == m_environment.biomes.size());
    const WorldProgress& progress = state.progress;
    m_isSpawning = progress.isSpawning;
    m_herdsPlaced = progress.herdsPlaced;
    m_environment.moment = progress.moment;
    m_environment.focus = progress.focus;
    m_environment.player = progress.player;
    m_environment.playerMoved = progress.playerMoved;
    m_environment.reach = progress.reach;
    m_environment.tick = progress.tick;
    for (const TrailWear::Cell& cell : progress.wear)
        m_navigation.wear.setCell(cell);
    for (std::size_t field = 0; field < attractorNames.size(); ++field)
        m_navigation.setCoverage(m_environment, static_cast<Attractor>(field), progress.fields[field]);
    for (std::size_t biome = 0; biome < state.censuses.size(); ++biome)
        m_environment.censuses[biome].setState(std::move(state.censuses[biome]));
    m_store = std::move(state.store);
    m_spawner.setState(state.spawner, m_environment, m_store);
    listen(m_store.reportedKinds);
}

void World::addTo(Digest& digest) const {
    digest.addInteger(tick());
    for (const Animal& animal : animals()) {
        for (const int value :
             {animal.task.ticksLeft, animal.playhead.ticks, animal.position.chunk.x, animal.position.chunk.y})
            digest.addInteger(value);
        digest.addInteger(profileOf(animal).specimen.seed);
        for (const double value :
             {animal.position.offset.x, animal.position.offset.y, animal.z, animal.heading.x,
              animal.heading.y, animal.cycle, animal.poseAmount, animal.health})
            digest.addNumber(value);
    }
}

} // namespace fauna
