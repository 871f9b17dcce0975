#include "world/herds.h"

#include "world/steering/ground.h"

namespace fauna {
namespace {

/// A place in the herd with footing and, if one can be found soon, room.
Place findPlace(Random& random, const Herd& herd, const Body& body, const Terrain& terrain,
                std::span<const Animal> mates, const Herds::Allowed& isAllowed) {
    constexpr int tries = 32;
    constexpr std::size_t matesChecked = 32;
    const std::span<const Animal> recent = mates.last(std::min(mates.size(), matesChecked));
    Place place = herd.goal;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const Place point = herd.goal + pointInDisc(random, herd.spread * (1 + attempt / 16.0));
        if (!isAllowed(point) || (body.moves != Movement::Fly && !isFooting(terrain, point, herd.habitat)))
            continue;
        place = point;
        if (std::none_of(recent.begin(), recent.end(), [&](const Animal& mate) {
                return length(apparent(mate.position - point)) < 2 * body.radius;
            }))
            break;
    }
    return place;
}

Animal makeAnimal(Random random, Place place, const Herd& herd, const Body& body, const Stage& stage) {
    const auto after = [&](double shortest, double longest) {
        return stage.tick + roundToInt(random.between(shortest, longest) * ticksPerSecond);
    };
    Animal animal;
    animal.position = place;
    animal.altitude = random.between(body.height.low, body.height.high);
    animal.z = animal.wantedZ = heightOf(stage.terrain.at(place).level) + animal.altitude;
    animal.isMoving = body.moves == Movement::Fly || body.moves == Movement::Swim;
    animal.facing = animal.wantedFacing =
        facingFor(animal.isMoving ? herd.heading : direction(random.unit()), Facing::East);
    animal.heading = animal.isMoving ? herd.heading : headingOf(animal.facing);
    animal.speed = animal.wantedSpeed = animal.isMoving ? body.gear(Haste::Stroll).speed : 0;
    animal.errand = {.intent = animal.isMoving ? Intent::Cruise : Intent::Pause,
                     .ticksLeft = random.below(2 * ticksPerSecond)};
    animal.cycle = random.unit();
    animal.nextDrink = after(0, 50);
    animal.nextHunt = after(11, 25);
    animal.nextRest = after(20, 70);
    animal.random = random;
    return animal;
}

} // namespace

void Herds::add(const Stage& stage, const Group& group, const SpawnRow& terms, const Allowed& isAllowed) {
    constexpr double widestSpread = 150;
    Herd herd;
    herd.group = group;
    herd.first = countOf(animals);
    herd.count = group.size;
    herd.firstBody = firstBodyOf(stage, group.species);
    herd.habitat = terms.habitat;
    herd.active = terms.active;
    herd.goal = herd.centre = group.at;
    herd.lastAwake = stage.tick;
    herd.random = Random(group.seed);
    herd.heading = herd.bearing = direction(herd.random.unit());
    herd.nextLanding = stage.tick + 15 * ticksPerSecond + herd.random.below(30 * ticksPerSecond);
    const bool isLoose = terms.spawn != nullptr && terms.spawn->cluster == Cluster::Loose;
    const Body& first = bodies[herd.firstBody];
    herd.spread = std::min((isLoose ? 2 : 1) * (first.moves == Movement::Walk ? 2.1 : 1.4) * first.radius *
                               std::sqrt(1.0 * group.size),
                           widestSpread);

    const int firstSeed = herd.random.below(seedsInRun);
    const bool outgrowsRun = group.arrival == Arrival::Placed && group.size > static_cast<int>(seedsInRun);
    const int looks = outgrowsRun ? mostLooksInHerd : static_cast<int>(seedsInRun);
    for (int i = 0; i < group.size; ++i) {
        const int look = (firstSeed + i) % looks;
        const int body = bodyOf(stage, group.species, bodies[herd.firstBody].specimen.seed + look);
        Random random(herd.random.next());
        const Place place = findPlace(random, herd, bodies[body], stage.terrain, animals, isAllowed);
        Animal& animal = animals.emplace_back(makeAnimal(random, place, herd, bodies[body], stage));
        animal.id = ++lastId;
        animal.herd = countOf(herds);
        animal.body = body;
        note(Event::Kind::Spawned, animal);
    }
    herds.push_back(herd);
    hasChanged = true;
}

void Herds::remove(const std::vector<bool>& isGone) {
    for (Animal& animal : animals)
        if (isGone[animal.herd]) {
            note(Event::Kind::Left, animal);
            animal.errand.intent = Intent::Dead;
            ++dead;
        }
    removeDead();
}

void Herds::kill(Animal& prey, const Animal& killer, bool leavesCarcass) {
    constexpr std::size_t mostCarcasses = 64;
    note(Event::Kind::Killed, prey, killer.id);
    prey.errand.intent = Intent::Dead;
    ++dead;
    if (leavesCarcass && carcasses.size() < mostCarcasses)
        carcasses.push_back({prey.position, prey.wantedZ, prey.body,
                             prey.leansWest ? Facing::West : Facing::East, 40 * ticksPerSecond});
}

void Herds::removeDead() {
    if (std::exchange(dead, 0) == 0)
        return;
    int keptAnimals = 0, keptHerds = 0;
    for (Herd& herd : herds) {
        const int first = keptAnimals;
        for (const Animal& animal : membersOf(herd))
            if (animal.errand.intent != Intent::Dead)
                (animals[keptAnimals++] = animal).herd = keptHerds;
        herd.first = first;
        herd.count = keptAnimals - first;
        if (herd.count > 0)
            herds[keptHerds++] = herd;
    }
    animals.resize(keptAnimals);
    herds.resize(keptHerds);
    hasChanged = true;
}

void Herds::note(Event::Kind kind, const Animal& animal, std::uint32_t killer) {
    constexpr std::size_t mostEvents = 8192;
    events.reserve(mostEvents);
    if (events.size() == mostEvents)
        events.erase(events.begin(), events.begin() + mostEvents / 2);
    events.push_back({kind, animal.id, killer, bodies[animal.body].species, animal.position});
}

void Herds::followEdit(const Catalog& before, const Catalog& after) {
    for (Body& body : bodies)
        if (before.pack.settings != after.pack.settings ||
            !looksTheSame(before.species[body.species], after.species[body.species]))
            body = makeBody(after, body.species, body.specimen.seed);
}

int Herds::bodyOf(const Stage& stage, int species, Seed seed) {
    const int first = firstBodyOf(stage, species);
    if (const Seed place = seed - bodies[first].specimen.seed; place < seedsInRun)
        return first + static_cast<int>(place);
    const auto [entry, isNew] = m_bodiesPastRuns.try_emplace({species, seed}, countOf(bodies));
    if (isNew)
        bodies.push_back(makeBody(*stage.catalog, species, seed));
    return entry->second;
}

int Herds::firstBodyOf(const Stage& stage, int species) {
    for (const int body : firstBodies)
        if (bodies[body].species == species)
            return body;

    firstBodies.push_back(countOf(bodies));
    constexpr Seed runs = 10000;
    const Seed firstSeed = keyed(stage.terrain.seed(), "bodies") % runs * seedsInRun;
    for (Seed seed = firstSeed; seed < firstSeed + seedsInRun; ++seed)
        bodies.push_back(makeBody(*stage.catalog, species, seed));
    return firstBodies.back();
}

} // namespace fauna
