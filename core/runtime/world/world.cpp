#include "world/world.h"

#include "world/steering/ground.h"

#include <cassert>
#include <limits>

namespace fauna {
namespace {

Stage stageFor(const CatalogPtr& catalog, const WorldSetup& setup) {
    const std::vector<const BiomePlan*> biomes = *findBiomes(*catalog, setup.biome);
    Stage stage{catalog, biomes, Terrain(biomes, setup.seed), setup.moment};
    for (const BiomePlan* biome : biomes)
        stage.censuses.emplace_back(foodWebOf(*catalog, *biome), setup.seed).passDays(setup.day);
    return stage;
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
        return std::tie(biome.terraces, biome.trails, biome.climate, biome.tags, biome.caps, biome.spawns);
    };
    return a.shares == b.shares && terms(*a.source) == terms(*b.source) &&
           std::equal(a.scenery.begin(), a.scenery.end(), b.scenery.begin(), b.scenery.end(),
                      [](const Scenery& x, const Scenery& y) {
                          const Kit &one = *x.body->kit->source, &other = *y.body->kit->source;
                          return x.chance == y.chance && one.blooms == other.blooms &&
                                 one.shadow == other.shadow;
                      });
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
    : m_seed(setup.seed), m_stage(stageFor(catalog, setup)), m_isSpawning(setup.spawning),
      m_spawner(m_stage) {
    setFocus(setup.focus);
    m_stage.playerMoved = std::numeric_limits<int>::min();
    if (m_isSpawning)
        m_spawner.update(m_stage, m_herds);
}

void World::step() {
    if (++m_stage.tick % roundToInt(catalog().pack.settings->daySeconds * ticksPerSecond) == 0)
        passDays(1);
    if (m_isSpawning)
        m_spawner.update(m_stage, m_herds);
    lookAbout();
    moveHerds();
    buryDead();
}

void World::lookAbout() {
    constexpr int ticksBetweenLooks = 12;
    if (m_herds.hasChanged || tick() % ticksBetweenLooks == 0)
        m_lookout.survey(m_stage, m_herds);
    m_commons.crowd.update(m_herds, focus());
}

void World::moveHerds() {
    for (Herd& herd : m_herds.herds) {
        const Movement moves = m_herds.bodies[herd.firstBody].moves;
        if (herd.isAwake && moves != Movement::Still)
            (moves == Movement::Walk ? walk : cruise)({m_stage, m_herds, m_commons, herd});
    }
}

void World::buryDead() {
    std::erase_if(m_herds.carcasses, [](Carcass& carcass) { return --carcass.ticksLeft <= 0; });
    if (m_herds.dead == 0)
        return;
    for (const Animal& animal : animals())
        if (Group& group = m_herds.herds[animal.herd].group; animal.errand.intent == Intent::Dead) {
            m_spawner.noteDeath(group);
            if (group.arrival == Arrival::Placed)
                continue;
            Census& census = m_stage.censuses[group.biome];
            const RegionKey region = regionKeyOf(animal.position.chunk);
            census.setCount(region, group.species, census.count(region, group.species).value_or(0) - 1);
        }
    m_herds.removeDead();
}

const Animal* World::find(std::uint32_t id) const {
    const auto found =
        std::lower_bound(animals().begin(), animals().end(), id,
                         [](const Animal& animal, std::uint32_t wanted) { return animal.id < wanted; });
    return found != animals().end() && found->id == id ? &*found : nullptr;
}

void World::carry(std::uint32_t id, Place to) {
    const Animal* found = find(id);
    if (found == nullptr)
        return;
    Animal& animal = m_herds.animals[found - animals().data()];
    Herd& herd = m_herds.herds[animal.herd];
    if (bodies()[animal.body].moves != Movement::Fly && !isFooting(terrain(), to, herd.habitat))
        return;
    if (length(to - animal.position) > 1) {
        animal.facing = animal.wantedFacing = facingFor(normalised(to - animal.position), animal.facing);
        animal.heading = headingOf(animal.facing);
    }
    animal.position = to;
    animal.z = animal.wantedZ = heightOf(terrain().at(to).level) + animal.altitude;
    animal.speed = animal.wantedSpeed = animal.leapLeft = 0;
    animal.errand = {.intent = Intent::Carried, .ticksLeft = ticksPerSecond / 2};
    herd.goal = herd.count == 1 ? to : herd.goal;
    m_herds.hasChanged = true;
}

Diagnostics World::place(std::string_view speciesId, int count, std::optional<Place> near) {
    const SpeciesPlan* species = findPlan(catalog().species, speciesId);
    if (species == nullptr)
        return {unknownEntity(catalog().pack, Section::Species, speciesId)};
    if (count < 0 || count > mostAnimals - countOf(animals()))
        return failure("a world holds 0 to " + std::to_string(mostAnimals) + " animals; place fewer")
            .problems;

    // Herds placed one after another start round the focus, not on top of each other.
    constexpr double goldenTurn = 0.381966, apart = 45;
    const int placed = m_herdsPlaced;
    const Place start = near.value_or(focus() + direction(goldenTurn * placed) * (placed > 0 ? apart : 0));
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
        if (count > 0) {
            m_herds.add(m_stage, group, {.active = species->active, .seasons = {}, .habitat = habitat},
                        [](Place) { return true; });
            ++m_herdsPlaced;
        }
        return {};
    }
    return failure("there is no ground for " + inQuotes(speciesId) +
                   " near the focus; add its habitat to the biome")
        .problems;
}

void World::setFocus(Place focus) {
    setFocus(focus, m_stage.player);
    setPlayer(m_stage.focus);
}

void World::setFocus(Place focus, std::optional<Place> player) {
    m_herds.hasChanged = m_herds.hasChanged || focus.chunk != m_stage.focus.chunk;
    m_stage.focus = {{std::clamp(focus.chunk.x, -farthestChunk, farthestChunk),
                      std::clamp(focus.chunk.y, -farthestChunk, farthestChunk)},
                     focus.offset};
    setPlayer(player);
}

void World::setPlayer(std::optional<Place> player) {
    if (std::exchange(m_stage.player, player) != player)
        m_stage.playerMoved = tick();
}

void World::passDays(std::int64_t days) {
    for (Census& census : m_stage.censuses)
        census.passDays(days);
}

std::optional<double> World::count(int species) const {
    return m_stage.censuses[terrain().at(focus()).biome].count(regionKeyOf(focus().chunk), species);
}

bool World::setCount(int species, double animals) {
    return m_stage.censuses[terrain().at(focus()).biome].setCount(regionKeyOf(focus().chunk), species,
                                                                  animals);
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
    for (std::size_t i = 0; i < biomes.size(); ++i)
        if (FoodWeb web = foodWebOf(*catalog, *biomes[i]); web != m_stage.censuses[i].web()) {
            if (day() > 0)
                return false;
            m_stage.censuses[i] = Census(std::move(web), m_seed);
        }
    m_herds.followEdit(*m_stage.catalog, *catalog);
    m_lookout.forgetRelations();
    m_stage.biomes = std::move(biomes);
    m_stage.catalog = catalog;
    return true;
}

WorldState World::state() const {
    WorldState state{.progress = {m_isSpawning,
                                  m_herdsPlaced,
                                  m_stage.moment,
                                  m_stage.focus,
                                  m_stage.player,
                                  m_stage.playerMoved,
                                  m_stage.reach,
                                  m_stage.tick,
                                  m_commons.wear.wornCells(),
                                  {}},
                     .censuses = {},
                     .herds = m_herds,
                     .spawner = m_spawner.state()};
    for (std::size_t field = 0; field < m_commons.fields.size(); ++field)
        state.progress.fields[field] = m_commons.fields[field].coverage();
    for (const Census& census : m_stage.censuses)
        state.censuses.push_back(census.state());
    return state;
}

void World::setState(WorldState state) {
    assert(m_herds.lastId == 0 && state.censuses.size() == m_stage.biomes.size());
    const WorldProgress& progress = state.progress;
    m_isSpawning = progress.isSpawning;
    m_herdsPlaced = progress.herdsPlaced;
    m_stage.moment = progress.moment;
    m_stage.focus = progress.focus;
    m_stage.player = progress.player;
    m_stage.playerMoved = progress.playerMoved;
    m_stage.reach = progress.reach;
    m_stage.tick = progress.tick;
    for (const Wear::Cell& cell : progress.wear)
        m_commons.wear.setCell(cell);
    for (std::size_t field = 0; field < m_commons.fields.size(); ++field)
        m_commons.fields[field].cover(m_stage, static_cast<Attractor>(field), progress.fields[field]);
    for (std::size_t biome = 0; biome < state.censuses.size(); ++biome)
        m_stage.censuses[biome].setState(std::move(state.censuses[biome]));
    m_herds = std::move(state.herds);
    m_spawner.setState(state.spawner, m_stage, m_herds);
}

void World::addTo(Digest& digest) const {
    digest.addInteger(tick());
    for (const Animal& animal : animals()) {
        for (const int value : {animal.errand.ticksLeft, animal.position.chunk.x, animal.position.chunk.y})
            digest.addInteger(value);
        digest.addInteger(bodies()[animal.body].specimen.seed);
        for (const double value : {animal.position.offset.x, animal.position.offset.y, animal.z,
                                   animal.heading.x, animal.heading.y, animal.cycle, animal.poseAmount})
            digest.addNumber(value);
    }
}

} // namespace fauna
