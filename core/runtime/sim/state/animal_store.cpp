#include "sim/state/animal_store.h"

namespace fauna {

int AnimalStore::indexOf(std::uint32_t id) const {
    const auto found =
        std::lower_bound(animals.begin(), animals.end(), id,
                         [](const Animal& animal, std::uint32_t wanted) { return animal.id < wanted; });
    return found != animals.end() && found->id == id ? static_cast<int>(found - animals.begin()) : -1;
}

void AnimalStore::removeHerds(const std::vector<bool>& isGone) {
    assert(isGone.size() == herds.size());
    for (Animal& animal : animals)
        if (isGone[animal.herd]) {
            report(Event::Kind::Left, animal);
            animal.task.activity = Activity::Dead;
            ++deadCount;
        }
    removeDead();
}

void AnimalStore::kill(Animal& prey, const Animal& killer, bool leavesCarcass) {
    constexpr std::size_t maxCarcasses = 64;
    assert(!prey.isDead());
    report(Event::Kind::Killed, prey, killer.id);
    prey.task.activity = Activity::Dead;
    ++deadCount;
    if (leavesCarcass && carcasses.size() < maxCarcasses)
        carcasses.push_back({prey.position, prey.wantedZ, prey.profile,
                             prey.leansWest ? Facing::West : Facing::East, Carcass::lifeTicks});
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
    needsSurvey = true;
}

void AnimalStore::report(Event::Kind kind, const Animal& animal, std::uint32_t killer) {
    // A game that never takes its events loses the older half when they reach this number.
    constexpr std::size_t maxEvents = 8192;
    events.reserve(maxEvents);
    if (events.size() == maxEvents)
        events.erase(events.begin(), events.begin() + maxEvents / 2);
    events.push_back({kind, animal.id, killer, profileOf(animal).species, animal.position});
}

void AnimalStore::refreshProfiles(const Catalog& before, const Catalog& after) {
    assert(before.species.size() == after.species.size());
    for (AnimalProfile& profile : profiles)
        if (before.pack.settings != after.pack.settings ||
            !looksTheSame(before.species[profile.species], after.species[profile.species]))
            profile = makeProfile(after, profile.species, profile.specimen.seed);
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
    for (const int first : firstProfiles)
        if (profiles[first].species == species)
            return first;

    constexpr Seed runs = 10000;
    const Seed firstSeed = keyed(environment.contentSeed, "bodies") % runs * seedsInRun;
    firstProfiles.push_back(countOf(profiles));
    for (Seed seed = firstSeed; seed < firstSeed + seedsInRun; ++seed)
        profiles.push_back(makeProfile(*environment.catalog, species, seed));
    return firstProfiles.back();
}

} // namespace fauna
