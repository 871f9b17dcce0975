#include "sim/spawning/spawner.h"

#include "base/random_points.h"
#include "sim/spawning/first_groups.h"

namespace fauna {
namespace {

using RefusalCause = RefusedSpawn::Cause;

/// Whether a group's row could spawn now, at its site.
bool canStillSpawn(const Environment& environment, const SpawnGroup& group) {
    return isOpen(*environment.biomes[group.biome], rowOf(environment, group), environment.moment, true) &&
           environment.censuses[group.biome].plenty(regionKeyOf(group.at.chunk), group.species) > 0;
}

/// Whether an animal of the group at that place might be in the no-spawn area, however high it flew.
bool wouldEnterNoSpawnArea(const Environment& environment, const SpawnGroup& group, Place place) {
    const SpeciesPlan& species = environment.catalog->species[group.species];
    const double altitude = species.usualMode() == Movement::Fly ? species.source->altitude.high : 0;
    return environment.isInNoSpawnArea(place, environment.map.heightAt(place) + altitude);
}

bool isBiomeLoaded(const Environment& environment, int biome) {
    bool isLoaded = false;
    forEachChunk(environment.focus.chunk, environment.reach, [&](Chunk chunk) {
        for (const int ruling : environment.map.biomesOf(chunk))
            isLoaded = isLoaded || ruling == biome;
    });
    return isLoaded;
}

/// Whether a herd is a spawned one with no member in the no-spawn area.
bool mayDespawn(const Environment& environment, AnimalStore& store, const Herd& herd) {
    const std::span<const Animal> members = store.membersOf(herd);
    return herd.group.isSpawned() && std::none_of(members.begin(), members.end(), [&](const Animal& animal) {
               return environment.isInNoSpawnArea(animal.position, animal.z);
           });
}

/// Whether a spawned herd has been left behind, has slept for long, or is out of its hours or season.
bool isStale(const Environment& environment, AnimalStore& store, const Herd& herd) {
    constexpr int maxTicksAsleep = 20 * ticksPerSecond;
    const std::span<const Animal> members = store.membersOf(herd);
    const bool isLoaded = std::any_of(members.begin(), members.end(), [&](const Animal& animal) {
        return environment.isLoaded(animal.position.chunk) ||
               (environment.player && length(animal.position - *environment.player) < chunkSize.y);
    });
    return !isLoaded || environment.tick - herd.lastAwake > maxTicksAsleep ||
           !canStillSpawn(environment, herd.group);
}

} // namespace

Spawner::Spawner(const Environment& environment)
    : m_budget(environment), m_random(keyed(environment.contentSeed, "top-ups")) {}

bool Spawner::update(const Environment& environment, AnimalStore& store) {
    constexpr int ticksBetweenTopUps = 2 * ticksPerSecond;
    const bool hasMoved = followFocus(environment, store);
    if (environment.tick == 0 || environment.tick % ticksBetweenTopUps != 0)
        return hasMoved;
    if (!hasMoved)
        despawnStaleHerds(environment, store);
    for (int biome = 0; biome < countOf(environment.biomes); ++biome)
        for (int category = 0; category < countOf(environment.biomes[biome]->categories); ++category)
            topUp(environment, store, biome, category);
    return true;
}

bool Spawner::followFocus(const Environment& environment, AnimalStore& store) {
    if (environment.focus.chunk == m_middle && environment.reach == m_reach)
        return false;
    despawnStaleHerds(environment, store);
    stockNewChunks(environment, store);
    return true;
}

Spawner::State Spawner::state() const {
    State state{m_random, m_middle, m_reach, {}};
    for (const auto& waiting : m_waiting)
        state.waiting.push_back(waiting.second);
    return state;
}

void Spawner::setState(const State& state, const Environment& environment, const AnimalStore& store) {
    assert(m_reach < 0 && m_waiting.empty());
    m_random = state.random;
    m_middle = state.middle;
    m_reach = state.reach;
    for (const SpawnGroup& group : state.waiting)
        m_waiting[{group.biome, group.category}] = group;
    m_budget.updateCaps(environment, m_middle, m_reach);
    for (const Herd& herd : store.herds)
        if (herd.group.isSpawned())
            m_budget.add(herd.group);
}

void Spawner::takeOneFrom(SpawnGroup& group) {
    assert(group.size > 0);
    if (group.isSpawned())
        m_budget.remove(group);
    --group.drawnSize;
    --group.size;
    if (group.isSpawned() && group.size > 0)
        m_budget.add(group);
}

void Spawner::disown(SpawnGroup& group) {
    if (group.isSpawned())
        m_budget.remove(group);
    group = {.species = group.species,
             .size = group.size,
             .drawnSize = group.size,
             .at = group.at,
             .seed = group.seed};
}

void Spawner::despawnStaleHerds(const Environment& environment, AnimalStore& store) {
    std::vector<bool> isGone(store.herds.size());
    for (std::size_t i = 0; i < isGone.size(); ++i) {
        const Herd& herd = store.herds[i];
        isGone[i] = mayDespawn(environment, store, herd) && isStale(environment, store, herd);
        if (isGone[i])
            m_budget.remove(herd.group);
    }
    store.removeHerds(isGone);
}

void Spawner::stockNewChunks(const Environment& environment, AnimalStore& store) {
    const auto isNew = [&](Chunk chunk) {
        return environment.isLoaded(chunk) && distanceBetween(chunk, m_middle) > m_reach;
    };
    std::set<Chunk> regions;
    forEachChunk(environment.focus.chunk, environment.reach, [&](Chunk chunk) {
        if (isNew(chunk))
            regions.insert(regionOf(chunk));
    });
    m_budget.updateCaps(environment, environment.focus.chunk, environment.reach);

    int herdsAdded = 0;
    for (const Chunk region : regions)
        for (SpawnGroup group : firstGroupsOf(region, environment)) {
            if (!isNew(group.at.chunk) || m_budget.isAlive(group))
                continue;
            const int pool = m_budget.poolOf(group);
            makeRoom(environment, store, pool, group.size, group.at, herdsAdded);
            group.size = std::min(group.size, m_budget.room(pool));

            const int herdsBefore = countOf(store.herds);
            admit(environment, store, group, [&](Place place) { return place.chunk == group.at.chunk; });
            herdsAdded += countOf(store.herds) - herdsBefore;
        }
    // The caps may have shrunk.
    for (int pool = 0; pool < m_budget.poolCount(); ++pool)
        makeRoom(environment, store, pool, 0, environment.focus, 0);
    m_middle = environment.focus.chunk;
    m_reach = environment.reach;
}

void Spawner::makeRoom(const Environment& environment, AnimalStore& store, int pool, int room, Place from,
                       int spared) {
    if (m_budget.room(pool) >= room)
        return;
    std::set<std::pair<double, int>> furthestFirst;
    for (int i = 0; i < countOf(store.herds) - spared; ++i) {
        const Herd& herd = store.herds[i];
        if (herd.group.isSpawned() && m_budget.poolOf(herd.group) == pool &&
            mayDespawn(environment, store, herd))
            furthestFirst.emplace(-length(herd.goal - from), i);
    }
    std::vector<bool> isGone(store.herds.size());
    for (const auto& candidate : furthestFirst) {
        if (m_budget.room(pool) >= room)
            break;
        isGone[candidate.second] = true;
        m_budget.remove(store.herds[candidate.second].group);
    }
    store.removeHerds(isGone);
}

void Spawner::topUp(const Environment& environment, AnimalStore& store, int biome, int category) {
    constexpr int maxDraws = 6;
    const int pool = m_budget.poolOf({.biome = biome, .category = category});
    if (m_budget.room(pool) <= 0 || !isBiomeLoaded(environment, biome))
        return;
    const BiomePlan& plan = *environment.biomes[biome];
    OpenRows table(plan, plan.categories[category], environment.moment, &environment.censuses[biome],
                   regionKeyOf(environment.focus.chunk));
    if (table.rows().empty())
        return;
    const int roomToLeave = m_budget.cap(pool) - table.shareOf(m_budget.cap(pool));
    for (int draws = 0; draws < maxDraws && m_budget.room(pool) > roomToLeave && !table.rows().empty();
         ++draws) {
        SpawnGroup group = nextDraw(environment, table, biome, category);
        const SpawnRow& row = rowOf(environment, group);
        group.size = std::min({group.drawnSize, m_budget.cap(pool), row.spawn->stock.value_or(maxAnimals)});
        // It looks for a site only once it has room, so a large group needs no more luck than a small one.
        if (group.size > m_budget.room(pool)) {
            m_waiting[{biome, category}] = group;
            return;
        }
        const std::optional<Place> site = findTopUpSite(environment, group);
        group.at = site.value_or(group.at);
        if (!site || stockLeftFor(environment, group) <= 0)
            table.close(row);
        if (!site)
            continue;
        admit(environment, store, group,
              [&](Place place) { return !wouldEnterNoSpawnArea(environment, group, place); });
    }
}

SpawnGroup Spawner::nextDraw(const Environment& environment, const OpenRows& table, int biome, int category) {
    const auto waiting = m_waiting.extract({biome, category});
    if (waiting && canStillSpawn(environment, waiting.mapped()))
        return waiting.mapped();
    const GroupDraw draw = table.draw(m_random);
    return {.arrival = Arrival::ToppedUp,
            .species = draw.row->species,
            .biome = biome,
            .category = category,
            .row = static_cast<int>(draw.row - environment.biomes[biome]->categories[category].rows.data()),
            .drawnSize = draw.size,
            .seed = m_random.next()};
}

std::optional<Place> Spawner::findTopUpSite(const Environment& environment, const SpawnGroup& group) {
    constexpr int tries = 80, triesRecorded = 2;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const Place site = environment.focus + pointInBox(m_random, environment.wakingReach());
        const bool isForbidden = wouldEnterNoSpawnArea(environment, group, site);
        if (!isForbidden && environment.map.at(site).biome == group.biome &&
            canSpawnAt(environment.map, *environment.catalog->terrains, site, rowOf(environment, group),
                       environment.period()))
            return site;
        if (attempt < triesRecorded)
            recordRefusal({isForbidden ? RefusalCause::InSight : RefusalCause::Ground, group.species, site,
                           environment.tick});
    }
    return std::nullopt;
}

int Spawner::stockLeftFor(const Environment& environment, const SpawnGroup& group) const {
    return rowOf(environment, group).spawn->stock.value_or(maxAnimals) - m_budget.takenFromStock(group);
}

void Spawner::admit(const Environment& environment, AnimalStore& store, const SpawnGroup& group,
                    const PlaceTest& isAllowed) {
    const SpawnRow& row = rowOf(environment, group);
    SpawnGroup admitted = group;
    admitted.size =
        std::min({group.size, stockLeftFor(environment, group), maxAnimals - countOf(store.animals)});
    if (admitted.size <= 0) {
        recordRefusal({group.size <= 0 ? RefusalCause::Cap : RefusalCause::Stock, group.species, group.at,
                       environment.tick});
        return;
    }
    admitted.size =
        addHerd(store, environment, admitted, {row.habitat, row.active, row.spawn->cluster}, isAllowed);
    if (admitted.size > 0)
        m_budget.add(admitted);
    else
        recordRefusal({RefusalCause::Ground, group.species, group.at, environment.tick});
}

void Spawner::recordRefusal(const RefusedSpawn& refusal) {
    constexpr std::size_t maxKept = 64;
    if (m_refusals.size() == maxKept)
        m_refusals.erase(m_refusals.begin());
    m_refusals.push_back(refusal);
}

} // namespace fauna
