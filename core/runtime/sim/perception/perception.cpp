#include "sim/perception/perception.h"

namespace fauna {
namespace {

/// Inserts an animal by its distance. The furthest falls out if the list is full.
void addSighting(Sightings& sightings, int animal, double squaredDistance) {
    const int capacity = countOf(sightings.animals);
    int place = sightings.count;
    sightings.count = std::min(place + 1, capacity);
    for (; place > 0 && sightings.squaredDistances[place - 1] > squaredDistance; --place)
        if (place < capacity) {
            sightings.animals[place] = sightings.animals[place - 1];
            sightings.squaredDistances[place] = sightings.squaredDistances[place - 1];
        }
    if (place < capacity) {
        sightings.animals[place] = animal;
        sightings.squaredDistances[place] = squaredDistance;
    }
}

bool isLured(const AnimalStore& store, const Animal& animal) {
    return std::any_of(store.lures.begin(), store.lures.end(), [&](const Lure& lure) {
        return lure.draws(store.profileOf(animal).species, animal.position);
    });
}

void locate(const Environment& environment, AnimalStore& store, Herd& herd) {
    const std::span<const Animal> members = store.membersOf(herd);
    assert(!members.empty());
    Vec2 sum;
    // A flock that swings wide of its goal must stay awake, or it could never come back.
    herd.isAwake = members.front().mode == Movement::Fly && environment.isInWakingArea(herd.goal);
    for (const Animal& animal : members) {
        sum = sum + (animal.position - herd.goal);
        herd.isAwake = herd.isAwake || animal.hasOrder || environment.isInWakingArea(animal.position) ||
                       isLured(store, animal);
    }
    herd.centre = herd.goal + sum * (1.0 / herd.count);
    if (herd.isAwake)
        herd.lastAwake = environment.tick;
}

/// A flier can catch anything, and anything can catch a swimmer. A walker also catches what is on the ground.
bool canCatch(Movement hunter, const Animal& prey) {
    const bool isOnGround = prey.mode != Movement::Fly || !prey.isMoving;
    return hunter == Movement::Fly || prey.mode == Movement::Swim || (hunter == Movement::Walk && isOnGround);
}

Sightings& sightingsFor(Herd& herd, Relation relation) {
    assert(relation != Relation::Ignores);
    if (relation == Relation::Hunts)
        return herd.prey;
    return relation == Relation::Fears ? herd.threats : herd.leaders;
}

} // namespace

void Perception::survey(const Environment& environment, AnimalStore& store) {
    store.needsSurvey = false;
    constexpr int gridSpan = 16;
    m_awakeHerds.clear(gridSpan);
    for (int i = 0; i < countOf(store.herds); ++i) {
        Herd& herd = store.herds[i];
        locate(environment, store, herd);
        herd.threats = herd.prey = herd.leaders = {};
        if (herd.isAwake)
            m_awakeHerds.add(i, herd.centre - environment.focus);
    }
    for (Herd& herd : store.herds)
        if (herd.isAwake)
            m_awakeHerds.forEachWithin(herd.centre - environment.focus, {sight, sight}, [&](int other) {
                if (&store.herds[other] != &herd)
                    notice(*environment.catalog, store, herd, store.herds[other]);
            });
}

void Perception::notice(const Catalog& catalog, const AnimalStore& store, Herd& herd, const Herd& other) {
    // Of a larger herd, only an even sample of about this many is looked at.
    constexpr int sampleSize = 32;
    const Relation relation = relationBetween(catalog, store, herd, other);
    if (relation == Relation::Ignores)
        return;
    Sightings& sightings = sightingsFor(herd, relation);
    const Movement ownMovement = store.profileOf(herd).moves;
    for (int i = other.first; i < other.first + other.count; i += 1 + other.count / sampleSize) {
        const Vec2 gap = store.animals[i].position - herd.centre;
        if (relation != Relation::Hunts || canCatch(ownMovement, store.animals[i]))
            addSighting(sightings, i, dot(gap, gap));
    }
}

Relation Perception::relationBetween(const Catalog& catalog, const AnimalStore& store, const Herd& herd,
                                     const Herd& other) {
    const std::vector<int>& runs = store.firstProfiles;
    if (m_relations.size() != runs.size() * runs.size())
        m_relations.assign(runs.size() * runs.size(), std::nullopt);
    const auto runOf = [&](const Herd& of) {
        return std::lower_bound(runs.begin(), runs.end(), of.firstProfile) - runs.begin();
    };
    std::optional<Relation>& known = m_relations[runOf(herd) * runs.size() + runOf(other)];
    if (!known)
        known = relationOf(catalog.species[herd.group.species], catalog.species[other.group.species]);
    return *known;
}

} // namespace fauna
