#include "sim/spawning/new_herd.h"

#include "base/random_points.h"
#include "sim/state/animal_clips.h"
#include "sim/state/personal_space.h"

namespace fauna {
namespace {

/// Finds the places at which a herd's members start.
class StartingPlaces {
public:
    StartingPlaces(const AnimalStore& store, const Environment& environment, const Herd& herd,
                   const PlaceTest& isAllowed)
        : m_store(store), m_environment(environment), m_herd(herd), m_isAllowed(isAllowed) {}

    /// Anywhere within the herd's spread, on its own terrace. It has personal space if such a place turns up
    /// soon.
    std::optional<Place> atRandom(Random& random, const AnimalProfile& profile) const {
        constexpr int tries = 24;
        std::optional<Place> best;
        double leastCrowding = 2;
        for (int attempt = 0; attempt < tries && leastCrowding > 0; ++attempt) {
            const Place point = m_herd.goal + pointInDisc(random, m_herd.spread * (1 + attempt / 16.0));
            const TileMap& map = m_environment.map;
            const bool isOnOtherLevel = profile.moves == Movement::Walk &&
                                        !canWalk(map.at(m_herd.goal).surface(), map.at(point).surface(),
                                                 profile.mobilityIn(m_herd.habitat));
            if (isOnOtherLevel || !canStartAt(point, profile))
                continue;
            const double crowding = crowdingAt(point, profile);
            if (crowding < leastCrowding) {
                best = point;
                leastCrowding = crowding;
            }
        }
        return best;
    }

    /// The next free point of a spiral out from the herd's goal. Each member takes up the search where the
    /// last left off, so its cost grows in step with the herd.
    std::optional<Place> onSpiral(const AnimalProfile& profile) {
        constexpr double goldenTurn = 0.381966, minStep = 2.5;
        constexpr int pointsForFirst = 600, pointsForEach = 40;
        const double step = std::max(profile.footprint / 2, minStep);
        while (m_pointsTried < pointsForFirst + pointsForEach * m_herd.count) {
            const double index = m_pointsTried++;
            const Place point = m_herd.goal + direction(goldenTurn * index) * (step * std::sqrt(index));
            if (canStartAt(point, profile))
                return point;
        }
        return std::nullopt;
    }

private:
    /// A herd does not start on both sides of a fence.
    [[nodiscard]] bool canStartAt(Place point, const AnimalProfile& profile) const {
        const TileMap& map = m_environment.map;
        if (!m_isAllowed(point))
            return false;
        if (profile.moves == Movement::Fly)
            return map.contains(point);
        // The tables put a swimmer only where it has room to swim about.
        constexpr double swimmingRoom = 6;
        Mobility mobility = profile.mobilityIn(m_herd.habitat);
        if (profile.moves == Movement::Swim && m_herd.group.isSpawned())
            mobility.footprint += swimmingRoom;
        // A game may put an animal right at an edge.
        const bool isAskedFor = point == m_herd.goal && !m_herd.group.isSpawned() && profile.takesUpGround();
        const bool hasGround =
            isAskedFor ? hasRoom(map, point, mobility) && !touchesTrunk(map, point, profile.footprint)
                       : isFooting(map, point, mobility);
        return hasGround &&
               (!profile.takesUpGround() || isFreeOfWalkers(m_store, point, profile.footprint)) &&
               !isBlockedBetween(map, m_herd.goal, point);
    }

    /// Fliers and swimmers look only at the last few of their own herd.
    [[nodiscard]] double crowdingAt(Place point, const AnimalProfile& profile) const {
        constexpr int maxChecked = 32;
        if (profile.takesUpGround())
            return Neighbourhood(m_environment, m_store, profile, 0, point, 0, Neighbourhood::By::Position)
                .crowdingAt({});
        double crowding = 0;
        for (const Animal& other : std::span(m_store.animals).last(std::min(m_herd.count, maxChecked)))
            crowding = std::max(crowding, 1 - length(m_environment.weighted(other.position - point)) /
                                                  (2 * profile.radius));
        return crowding;
    }

    const AnimalStore& m_store;
    const Environment& m_environment;
    const Herd& m_herd; ///< Its count is of the members that have started so far.
    const PlaceTest& m_isAllowed;
    int m_pointsTried = 0;
};

/// A flock of small fliers keeps to one height, give or take a little, so that it reads as one shape. Large
/// birds would hide each other there, so they spread through their heights, as a school does through its
/// depths.
double altitudeOf(Random& random, const Herd& herd, const AnimalProfile& profile) {
    constexpr double maxScatter = 2, maxHalfLength = 8;
    const Interval<double> range = profile.height;
    if (profile.moves != Movement::Fly || profile.size.halfLength > maxHalfLength)
        return random.between(range.low, range.high);
    const double shared = mix(range.low, range.high, unitOf(keyed(herd.group.seed, "altitude")));
    return std::clamp(shared + random.between(-maxScatter, maxScatter), range.low, range.high);
}

/// Fliers and swimmers start under way, along their herd's heading. Others start standing, facing any way.
Animal makeAnimal(Random random, const Environment& environment, Place place, const Herd& herd,
                  const AnimalProfile& profile) {
    const auto afterSeconds = [&](double shortest, double longest) {
        return environment.tick + roundToInt(random.between(shortest, longest) * ticksPerSecond);
    };
    Animal animal;
    animal.position = place;
    animal.mode = profile.moves;
    if (profile.moves == Movement::Walk)
        setModeOnSurface(animal, profile, environment.map.at(place));
    animal.altitude = altitudeOf(random, herd, profile);
    animal.traits = profile.traits;
    animal.z = animal.wantedZ = environment.map.heightAt(place) + animal.altitude;
    animal.isMoving = infoOf(Activity::Cruise).doneBy.has(profile.moves);
    if (animal.isMoving) {
        // A flock that hardly aligns would take a minute to fall out of line.
        constexpr float maxSpacingsToMill = 3;
        const FlockRules& rules = profile.flocking;
        const bool mills =
            rules.rule == FlockRule::Zones && rules.alignWithin <= maxSpacingsToMill * rules.spacing;
        animal.heading = mills ? direction(random.unit()) : herd.heading;
        animal.facing = facingFor(animal.heading, Facing::East);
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

} // namespace

double spreadOf(const AnimalProfile& profile, int size, Cluster cluster) {
    constexpr double maxSpread = 150;
    const double looseness = cluster == Cluster::Loose ? 2 : 1;
    const double radiiEach = profile.moves == Movement::Walk ? 2.1 : 1.4;
    return std::min(looseness * radiiEach * profile.radius * std::sqrt(1.0 * size), maxSpread);
}

int addHerd(AnimalStore& store, const Environment& environment, const SpawnGroup& group,
            const HerdTerms& terms, const PlaceTest& isAllowed) {
    assert(group.size > 0 && countOf(store.animals) + group.size <= maxAnimals);
    Herd herd;
    herd.group = group;
    herd.first = countOf(store.animals);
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
    indexAllWalkers(store, group.size);
    StartingPlaces places(store, environment, herd, isAllowed);
    // Specimens that an artist has touched up take the places of the first looks.
    const std::vector<Seed> touchedUp = touchedUpSeedsOf(*environment.catalog->species[group.species].source);
    for (int i = 0; i < group.size; ++i) {
        const int turn = (firstLook + i) % looks;
        const Seed look = terms.look.value_or(isIndex(turn, touchedUp) ? touchedUp[turn] : firstSeed + turn);
        const int profileIndex = store.profileFor(environment, group.species, look);
        const AnimalProfile& profile = store.profiles[profileIndex];
        Random random(herd.random.next());
        std::optional<Place> place = terms.startsOnTheSpot ? std::nullopt : places.atRandom(random, profile);
        if (!place)
            place = places.onSpiral(profile);
        if (!place && group.isSpawned())
            break;
        Animal& animal = store.animals.emplace_back(
            makeAnimal(random, environment, place.value_or(group.at), herd, profile));
        animal.id = ++store.lastId;
        animal.herd = countOf(store.herds);
        animal.profile = profileIndex;
        if (profile.takesUpGround())
            store.walkers.addBody(herd.first + herd.count, animal, profile);
        ++herd.count;
        store.report(Event::Kind::Spawned, animal);
    }
    herd.group.size = herd.count;
    if (herd.count > 0)
        store.herds.push_back(herd);
    store.needsSurvey = true;
    return herd.count;
}

} // namespace fauna
