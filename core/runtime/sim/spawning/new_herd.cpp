#include "sim/spawning/new_herd.h"

#include "base/random_points.h"
#include "sim/state/animal_clips.h"

namespace fauna {
namespace {

/// A herd does not start on both sides of a fence.
bool canStartAt(const TileMap& map, Place point, const Herd& herd, const AnimalProfile& profile) {
    if (profile.moves == Movement::Fly)
        return map.contains(point);
    return isFooting(map, point, {.habitat = herd.habitat, .halfWidth = profile.halfWidth}) &&
           !isBlockedBetween(map, herd.goal, point);
}

/// A place in the herd that has footing and, if one turns up soon, is clear of the latest `animals`.
Place findStartingPlace(Random& random, const Environment& environment, const Herd& herd,
                        const AnimalProfile& profile, std::span<const Animal> animals,
                        const PlaceTest& isAllowed) {
    constexpr int tries = 32;
    constexpr std::size_t maxChecked = 32;
    const std::span<const Animal> latest = animals.last(std::min(animals.size(), maxChecked));
    Place place = herd.goal;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const Place point = herd.goal + pointInDisc(random, herd.spread * (1 + attempt / 16.0));
        if (!isAllowed(point) || !canStartAt(environment.map, point, herd, profile))
            continue;
        place = point;
        const auto isInTheWay = [&](const Animal& other) {
            return length(environment.weighted(other.position - point)) < 2 * profile.radius;
        };
        if (std::none_of(latest.begin(), latest.end(), isInTheWay))
            break;
    }
    return place;
}

/// Fliers and swimmers start under way, along their herd's heading. Others start standing, facing any way.
Animal makeAnimal(Random random, const Environment& environment, Place place, const Herd& herd,
                  const AnimalProfile& profile) {
    const auto afterSeconds = [&](double shortest, double longest) {
        return environment.tick + roundToInt(random.between(shortest, longest) * ticksPerSecond);
    };
    Animal animal;
    animal.position = place;
    const bool isInWater = profile.moves == Movement::Walk && environment.map.at(place).level == waterLevel;
    animal.mode = isInWater && profile.alsoSwims ? Movement::Swim : profile.moves;
    animal.isWading = isInWater && !profile.alsoSwims;
    animal.altitude = random.between(profile.height.low, profile.height.high);
    animal.z = animal.wantedZ = environment.map.heightAt(place) + animal.altitude;
    animal.isMoving = infoOf(Activity::Cruise).doneBy.has(profile.moves);
    if (animal.isMoving) {
        animal.facing = facingFor(herd.heading, Facing::East);
        animal.heading = herd.heading;
        animal.speed = animal.wantedSpeed = profile.gaitSpeed(SpeedTier::Stroll).speed;
        animal.task.activity = Activity::Cruise;
    } else {
        animal.facing = facingFor(direction(random.unit()), Facing::East);
        animal.heading = headingOf(animal.facing);
    }
    animal.wantedFacing = animal.facing;
    animal.task.ticksLeft = random.below(2 * ticksPerSecond);
    animal.cycle = random.unit();
    animal.nextDrink = afterSeconds(0, 50);
    animal.nextHunt = afterSeconds(11, 25);
    animal.nextRest = afterSeconds(20, 70);
    animal.random = random;
    animal.reportedActivity = animal.task.activity;
    // Each starts at its own point in the loop, so that a herd does not breathe in step.
    advancePlayhead(animal, profile);
    if (animal.playhead.clip >= 0)
        animal.playhead.ticks = floorToInt(animal.cycle * profile.clip(animal.playhead.clip).ticks);
    return animal;
}

/// A herd's area grows in step with its size, so that its density stays the same.
double spreadOf(const AnimalProfile& profile, int size, Cluster cluster) {
    constexpr double maxSpread = 150;
    const double looseness = cluster == Cluster::Loose ? 2 : 1;
    const double radiiEach = profile.moves == Movement::Walk ? 2.1 : 1.4;
    return std::min(looseness * radiiEach * profile.radius * std::sqrt(1.0 * size), maxSpread);
}

} // namespace

void addHerd(AnimalStore& store, const Environment& environment, const SpawnGroup& group,
             const HerdTerms& terms, const PlaceTest& isAllowed) {
    assert(group.size > 0 && countOf(store.animals) + group.size <= maxAnimals);
    Herd herd;
    herd.group = group;
    herd.first = countOf(store.animals);
    herd.count = group.size;
    herd.firstProfile = store.firstProfileOf(environment, group.species);
    herd.habitat = terms.habitat;
    herd.active = terms.active;
    herd.isInPopulation = group.isSpawned();
    herd.goal = herd.centre = group.at;
    herd.spread = spreadOf(store.profileOf(herd), group.size, terms.cluster);
    herd.lastAwake = environment.tick;
    herd.random = Random(group.seed);
    herd.heading = herd.bearing = direction(herd.random.unit());
    herd.nextLanding = environment.tick + 15 * ticksPerSecond + herd.random.below(30 * ticksPerSecond);

    const Seed firstSeed = store.profileOf(herd).specimen.seed;
    const int firstLook = herd.random.below(seedsInRun);
    const bool outgrowsRun = !group.isSpawned() && group.size > static_cast<int>(seedsInRun);
    const int looks = outgrowsRun ? maxLooksInHerd : static_cast<int>(seedsInRun);
    for (int i = 0; i < group.size; ++i) {
        const Seed look = terms.look.value_or(firstSeed + (firstLook + i) % looks);
        const int profileIndex = store.profileFor(environment, group.species, look);
        const AnimalProfile& profile = store.profiles[profileIndex];
        Random random(herd.random.next());
        const Place place = findStartingPlace(random, environment, herd, profile, store.animals, isAllowed);
        Animal& animal = store.animals.emplace_back(makeAnimal(random, environment, place, herd, profile));
        animal.id = ++store.lastId;
        animal.herd = countOf(store.herds);
        animal.profile = profileIndex;
        store.report(Event::Kind::Spawned, animal);
    }
    store.herds.push_back(herd);
    store.needsSurvey = true;
}

} // namespace fauna
