#include "sim/state/animal_store.h"
#include "base/sorting.h"

namespace fauna {

int AnimalStore::indexOf(std::uint32_t id) const {
    if (m_byId.empty())
        m_byId = sortedIndices(countOf(animals), [&](int a, int b) { return animals[a].id < animals[b].id; });
    // Newcomers have the highest ids.
    while (m_byId.size() < animals.size())
        m_byId.push_back(countOf(m_byId));
    const auto found =
        std::lower_bound(m_byId.begin(), m_byId.end(), id,
                         [&](int index, std::uint32_t wanted) { return animals[index].id < wanted; });
    return found != m_byId.end() && animals[*found].id == id ? *found : -1;
}

Animal* AnimalStore::findAnimal(std::uint32_t id) {
    const int index = indexOf(id);
    return index >= 0 && !animals[index].isDead() ? &animals[index] : nullptr;
}

Carcass* AnimalStore::findCarcass(std::uint32_t id) {
    const auto found = std::find_if(carcasses.begin(), carcasses.end(),
                                    [&](const Carcass& carcass) { return carcass.id == id; });
    return found != carcasses.end() ? &*found : nullptr;
}

Lure* AnimalStore::findLure(std::uint32_t id) {
    const auto found =
        std::find_if(lures.begin(), lures.end(), [&](const Lure& lure) { return lure.id == id; });
    return found != lures.end() ? &*found : nullptr;
}

void AnimalStore::giveOrder(Animal& animal, Order order) {
    order.route.checkpoint = animal.position;
    orders[animal.id] = std::move(order);
    animal.hasOrder = true;
}

void AnimalStore::cancelOrder(Animal& animal) {
    orders.erase(animal.id);
    animal.hasOrder = false;
}

int AnimalStore::separate(int index) {
    const int oldHerd = animals[index].herd;
    assert(herds[oldHerd].count > 1);
    Herd own = herds[oldHerd];
    --herds[oldHerd].count;
    for (Herd& later : std::span(herds).subspan(oldHerd + 1))
        --later.first;
    std::rotate(animals.begin() + index, animals.begin() + index + 1, animals.end());

    Animal& animal = animals.back();
    animal.herd = countOf(herds);
    own.first = countOf(animals) - 1;
    own.count = 1;
    own.group = {.species = own.group.species,
                 .size = 1,
                 .drawnSize = 1,
                 .at = animal.position,
                 .seed = keyed(own.group.seed, animal.id)};
    own.random = Random(own.group.seed);
    own.goal = own.centre = animal.position;
    herds.push_back(own);
    forgetIndices();
    return own.first;
}

int AnimalStore::joinLastTo(int herd) {
    assert(herds.back().count == 1 && herd < countOf(herds) - 1 && !herds[herd].group.isSpawned());
    herds.pop_back();
    const int index = herds[herd].first + herds[herd].count;
    std::rotate(animals.begin() + index, animals.end() - 1, animals.end());
    animals[index].herd = herd;
    ++herds[herd].count;
    ++herds[herd].group.size;
    ++herds[herd].group.drawnSize;
    for (Herd& later : std::span(herds).subspan(herd + 1))
        ++later.first;
    forgetIndices();
    return index;
}

void AnimalStore::forgetIndices() {
    m_byId.clear();
    walkers.capacity = -1;
    needsSurvey = true;
}

void AnimalStore::removeHerds(const std::vector<bool>& isGone) {
    assert(isGone.size() == herds.size());
    for (Animal& animal : animals)
        if (isGone[animal.herd])
            remove(animal);
    removeDead();
}

void AnimalStore::remove(Animal& animal) {
    assert(!animal.isDead());
    report(Event::Kind::Left, animal);
    animal.task.activity = Activity::Dead;
    ++deadCount;
}

Carcass& AnimalStore::kill(Animal& animal, std::uint32_t killer, const TileMap& map) {
    constexpr std::size_t maxCarcasses = 64;
    assert(!animal.isDead());
    report(Event::Kind::Killed, animal, {.other = killer});
    animal.task.activity = Activity::Dead;
    animal.health = 0;
    ++deadCount;
    if (carcasses.size() == maxCarcasses)
        carcasses.erase(carcasses.begin());
    const double ground = map.heightAt(animal.position);
    // A body that lies end-on is hard to make out.
    const Facing sideOn = animal.leansWest ? Facing::West : Facing::East;
    return carcasses.emplace_back(Carcass{.position = animal.position,
                                          .z = ground,
                                          .profile = animal.profile,
                                          .facing = isEndOn(animal.facing) ? sideOn : animal.facing,
                                          .ticksLeft = Carcass::lifeTicks,
                                          .id = animal.id,
                                          .fall = animal.z - ground});
}

void AnimalStore::removeDead() {
    if (deadCount == 0)
        return;
    int keptAnimals = 0, keptHerds = 0;
    for (Herd& herd : herds) {
        const int first = keptAnimals;
        for (Animal& animal : membersOf(herd))
            if (!animal.isDead()) {
                animal.herd = keptHerds;
                animals[keptAnimals++] = animal;
            } else if (animal.hasOrder) {
                cancelOrder(animal);
            }
        herd.first = first;
        herd.count = keptAnimals - first;
        if (herd.count > 0)
            herds[keptHerds++] = herd;
    }
    assert(keptAnimals + deadCount == countOf(animals));
    animals.resize(keptAnimals);
    herds.resize(keptHerds);
    deadCount = 0;
    forgetIndices();
}

void AnimalStore::report(Event::Kind kind, const Animal& animal, Event detail) {
    if (!reportedKinds.has(kind))
        return;
    // A game that never takes its events loses the older half when they reach this number.
    constexpr std::size_t maxEvents = 8192;
    events.reserve(maxEvents);
    if (events.size() == maxEvents)
        events.erase(events.begin(), events.begin() + maxEvents / 2);
    detail.kind = kind;
    detail.animal = animal.id;
    detail.species = profileOf(animal).species;
    detail.at = animal.position;
    events.push_back(detail);
}

void AnimalStore::refreshProfiles(const Catalog& before, const Catalog& after) {
    assert(before.species.size() == after.species.size());
    for (AnimalProfile& profile : profiles)
        if (before.pack.settings != after.pack.settings ||
            !looksTheSame(before.species[profile.species], after.species[profile.species]))
            profile = makeProfile(after, profile.species, profile.specimen.seed);
    walkers.capacity = -1;
    m_unfinishedRun.clear();
    // An edit may have added or removed clips, so whatever points at one must be checked.
    std::erase_if(events, [](const Event& event) { return event.kind == Event::Kind::Clip; });
    for (Animal& animal : animals) {
        animal.traits = profileOf(animal).traits;
        animal.openWater = 0;
        const int clips = countOf(*profileOf(animal).clips);
        if (animal.playhead.clip >= clips)
            animal.playhead = {};
        if (animal.task.clip >= clips)
            animal.task.clip = -1;
        if (animal.hasOrder && orders.at(animal.id).command.clip >= clips)
            cancelOrder(animal);
    }
}

int AnimalStore::profileFor(const Environment& environment, int species, Seed seed) {
    const int first = firstProfileOf(environment, species);
    const Seed placeInRun = seed - profiles[first].specimen.seed;
    if (placeInRun < seedsInRun)
        return first + static_cast<int>(placeInRun);
    const auto [entry, isNew] = m_profilesPastRuns.try_emplace({species, seed}, countOf(profiles));
    if (isNew)
        profiles.push_back(makeProfile(*environment.catalog, species, seed));
    return entry->second;
}

int AnimalStore::firstProfileOf(const Environment& environment, int species) {
    while (!prepareProfiles(environment, species)) {
    }
    return *std::find_if(firstProfiles.begin(), firstProfiles.end(),
                         [&](int first) { return profiles[first].species == species; });
}

bool AnimalStore::prepareProfiles(const Environment& environment, int species) {
    constexpr Seed runs = 10000;
    if (std::any_of(firstProfiles.begin(), firstProfiles.end(),
                    [&](int first) { return profiles[first].species == species; }))
        return true;
    if (!m_unfinishedRun.empty() && m_unfinishedRun.front().species != species)
        m_unfinishedRun.clear();
    const Seed firstSeed = keyed(environment.contentSeed, "bodies") % runs * seedsInRun;
    m_unfinishedRun.push_back(
        makeProfile(*environment.catalog, species, firstSeed + countOf(m_unfinishedRun)));
    if (m_unfinishedRun.size() < seedsInRun)
        return false;
    firstProfiles.push_back(countOf(profiles));
    for (AnimalProfile& profile : m_unfinishedRun)
        profiles.push_back(std::move(profile));
    m_unfinishedRun.clear();
    return true;
}

} // namespace fauna
