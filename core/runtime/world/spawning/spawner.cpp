#include "world/spawning/spawner.h"

#include "world/spawning/first_groups.h"

namespace fauna {
namespace {

constexpr int ticksBetweenTopUps = 2 * ticksPerSecond;
/// A herd that has slept this long folds back, though its chunk is still loaded.
constexpr int longestSleep = 20 * ticksPerSecond;

using Refusal = RefusedSpawn::Cause;

bool isOpen(const Stage& stage, const Group& group) {
    return isOpen(*stage.biomes[group.biome], rowOf(stage, group), stage.moment, true) &&
           stage.censuses[group.biome].plenty(regionKeyOf(group.at.chunk), group.species) > 0;
}

bool wouldShow(const Stage& stage, const Group& group, Place place) {
    const SpeciesPlan& species = stage.catalog->species[group.species];
    const double altitude = species.kit->source->moves == Movement::Fly ? species.source->altitude.high : 0;
    return stage.isInSight(place, heightOf(stage.terrain.at(place).level) + altitude);
}

} // namespace

Spawner::Spawner(const Stage& stage) : m_ledger(stage), m_random(keyed(stage.terrain.seed(), "top-ups")) {}

void Spawner::update(const Stage& stage, Herds& herds) {
    const bool hasMoved = stage.focus.chunk != m_middle || stage.reach != m_reach;
    const bool isDue = stage.tick > 0 && stage.tick % ticksBetweenTopUps == 0;
    if (!hasMoved && !isDue)
        return;
    foldFarHerds(stage, herds);
    if (hasMoved)
        stockNewChunks(stage, herds);
    for (int biome = 0; biome < countOf(stage.biomes) && isDue; ++biome)
        for (int category = 0; category < countOf(stage.biomes[biome]->categories); ++category)
            topUp(stage, herds, biome, category);
    callIntoView(stage, herds);
}

Spawner::State Spawner::state() const {
    State state{m_random, m_middle, m_reach, {}};
    for (const auto& waiting : m_waiting)
        state.waiting.push_back(waiting.second);
    return state;
}

void Spawner::setState(const State& state, const Stage& stage, const Herds& herds) {
    m_random = state.random;
    m_middle = state.middle;
    m_reach = state.reach;
    for (const Group& group : state.waiting)
        m_waiting[{group.biome, group.category}] = group;
    m_ledger.weighCaps(stage, m_middle, m_reach);
    for (const Herd& herd : herds.herds)
        if (herd.group.arrival != Arrival::Placed)
            m_ledger.enter(herd.group);
}

void Spawner::noteDeath(Group& group) {
    if (group.arrival != Arrival::Placed)
        m_ledger.foldBack(group);
    --group.drawnSize;
    if (--group.size > 0 && group.arrival != Arrival::Placed)
        m_ledger.enter(group);
}

std::vector<Spawner::Whereabouts> Spawner::survey(const Stage& stage, const Herds& herds) {
    std::vector<Whereabouts> all(herds.herds.size());
    for (const Animal& animal : herds.animals) {
        all[animal.herd].isLoaded = all[animal.herd].isLoaded || stage.isLoaded(animal.position.chunk);
        all[animal.herd].inSight += stage.isInSight(animal.position, animal.z) ? 1 : 0;
    }
    return all;
}

void Spawner::foldFarHerds(const Stage& stage, Herds& herds) {
    const std::vector<Whereabouts> where = survey(stage, herds);
    std::vector<bool> isGone(where.size());
    for (std::size_t i = 0; i < where.size(); ++i) {
        const Herd& herd = herds.herds[i];
        isGone[i] =
            herd.group.arrival != Arrival::Placed && where[i].inSight == 0 &&
            (!where[i].isLoaded || stage.tick - herd.lastAwake > longestSleep || !isOpen(stage, herd.group));
        if (isGone[i])
            m_ledger.foldBack(herd.group);
    }
    herds.remove(isGone);
}

void Spawner::stockNewChunks(const Stage& stage, Herds& herds) {
    const auto isNew = [&](Chunk chunk) {
        return stage.isLoaded(chunk) && distanceBetween(chunk, m_middle) > m_reach;
    };
    std::set<Chunk> regions;
    forEachChunk(stage.focus.chunk, stage.reach, [&](Chunk chunk) {
        if (isNew(chunk))
            regions.insert(regionOf(chunk));
    });
    m_ledger.weighCaps(stage, stage.focus.chunk, stage.reach);
    int added = 0;
    for (const Chunk region : regions)
        for (Group group : firstGroupsOf(region, stage)) {
            if (!isNew(group.at.chunk) || m_ledger.isAlive(group))
                continue;
            const int kind = m_ledger.kindOf(group);
            makeRoom(stage, herds, kind, group.size, group.at, added);
            group.size = std::min(group.size, m_ledger.room(kind));

            const int living = countOf(herds.herds);
            admit(stage, herds, group, [&](Place place) { return place.chunk == group.at.chunk; });
            added += countOf(herds.herds) - living;
        }
    for (int kind = 0; kind < m_ledger.kinds(); ++kind)
        makeRoom(stage, herds, kind, 0, stage.focus, 0);
    m_middle = stage.focus.chunk;
    m_reach = stage.reach;
}

void Spawner::makeRoom(const Stage& stage, Herds& herds, int kind, int room, Place from, int spared) {
    if (m_ledger.room(kind) >= room || countOf(herds.herds) == spared)
        return;
    const std::vector<Whereabouts> where = survey(stage, herds);
    std::set<std::pair<double, int>> furthestFirst;
    for (int i = 0; i < countOf(where) - spared; ++i)
        if (const Group& group = herds.herds[i].group;
            group.arrival != Arrival::Placed && m_ledger.kindOf(group) == kind && where[i].inSight == 0)
            furthestFirst.emplace(-length(herds.herds[i].goal - from), i);
    std::vector<bool> isGone(where.size());
    for (const auto& entry : furthestFirst)
        if (m_ledger.room(kind) < room) {
            isGone[entry.second] = true;
            m_ledger.foldBack(herds.herds[entry.second].group);
        }
    herds.remove(isGone);
}

void Spawner::topUp(const Stage& stage, Herds& herds, int biome, int category) {
    constexpr int mostDraws = 6;
    const Category& own = stage.biomes[biome]->categories[category];
    Group group{.arrival = Arrival::ToppedUp, .biome = biome, .category = category};
    const int kind = m_ledger.kindOf(group);
    bool isHere = false;
    forEachChunk(stage.focus.chunk, stage.reach,
                 [&](Chunk chunk) { isHere = isHere || stage.terrain.biomeOf(chunk) == biome; });
    if (m_ledger.room(kind) <= 0 || !isHere)
        return;
    const OpenRows table(*stage.biomes[biome], own, stage.moment, &stage.censuses[biome],
                         regionKeyOf(stage.focus.chunk));
    const int unfilled = m_ledger.cap(kind) - table.shareOf(m_ledger.cap(kind));
    for (int draws = 0; draws < mostDraws && m_ledger.room(kind) > unfilled && !table.rows().empty();
         ++draws) {
        if (const auto waiting = m_waiting.extract({biome, category});
            waiting && isOpen(stage, waiting.mapped())) {
            group = waiting.mapped();
        } else {
            const Draw draw = table.draw(m_random);
            group.species = draw.row->species;
            group.row = static_cast<int>(draw.row - own.rows.data());
            group.drawnSize = draw.size;
            group.seed = m_random.next();
        }
        group.size = std::min(group.drawnSize, m_ledger.cap(kind));
        if (!findRingSite(stage, group))
            continue;
        if (group.size > m_ledger.room(kind)) {
            m_waiting[{biome, category}] = group;
            return refuse(stage, group, Refusal::Cap);
        }
        admit(stage, herds, group, [&](Place place) { return !wouldShow(stage, group, place); });
    }
}

bool Spawner::findRingSite(const Stage& stage, Group& group) {
    constexpr int tries = 80, triesNoted = 2;
    const Vec2 reach = stage.wakingReach();
    for (int attempt = 0; attempt < tries; ++attempt) {
        const double x = m_random.between(-reach.x, reach.x);
        group.at = stage.focus + Vec2{x, m_random.between(-reach.y, reach.y)};
        const bool shows = wouldShow(stage, group, group.at);
        if (!shows && stage.terrain.at(group.at).biome == group.biome &&
            suits(stage.terrain, group.at, rowOf(stage, group), periodAt(stage.moment.hour)))
            return true;
        if (attempt < triesNoted)
            refuse(stage, group, shows ? Refusal::InSight : Refusal::Ground);
    }
    return false;
}

void Spawner::admit(const Stage& stage, Herds& herds, const Group& group, const Herds::Allowed& isAllowed) {
    const SpawnRow& row = rowOf(stage, group);
    Group admitted = group;
    admitted.size =
        std::min({group.size, row.spawn->stock.value_or(mostAnimals) - m_ledger.drawnFromStock(group),
                  mostAnimals - countOf(herds.animals)});
    if (admitted.size <= 0)
        return refuse(stage, group, group.size <= 0 ? Refusal::Cap : Refusal::Stock);
    m_ledger.enter(admitted);
    herds.add(stage, admitted, row, isAllowed);
}

void Spawner::callIntoView(const Stage& stage, Herds& herds) const {
    std::vector<int> seen(m_ledger.kinds());
    for (const Animal& animal : herds.animals)
        if (const Group& group = herds.herds[animal.herd].group;
            group.arrival != Arrival::Placed && isWithin(animal.position - stage.focus, viewReach))
            ++seen[m_ledger.kindOf(group)];
    const double regionsLoaded = (2.0 * stage.reach + 1) * (2 * stage.reach + 1) / chunksInRegion;
    // The nearest herd of each kind always stays, so that they cannot all be away at once.
    std::vector<Herd*> nearest(m_ledger.kinds());
    for (Herd& herd : herds.herds)
        if (herd.group.arrival != Arrival::Placed) {
            const int kind = m_ledger.kindOf(herd.group);
            herd.isWanted = seen[kind] <= shareInView * m_ledger.cap(kind) / regionsLoaded;
            if (nearest[kind] == nullptr ||
                length(herd.goal - stage.focus) < length(nearest[kind]->goal - stage.focus))
                nearest[kind] = &herd;
        }
    for (Herd* herd : nearest)
        if (herd != nullptr)
            herd->isWanted = true;
}

void Spawner::refuse(const Stage& stage, const Group& group, Refusal cause) {
    constexpr std::size_t mostKept = 64;
    if (m_refusals.size() == mostKept)
        m_refusals.erase(m_refusals.begin());
    m_refusals.push_back({cause, group.species, group.at, stage.tick});
}

} // namespace fauna
