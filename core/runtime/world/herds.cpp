#include "world/herds.h"

#include "creature/figure.h"
#include "world/steering/ground.h"

namespace fauna {
namespace {

Body makeBody(const Catalog& catalog, int species, Seed seed) {
    constexpr double smallestRadius = 5, haste = 1.9;
    const SpeciesPlan& plan = catalog.species[species];
    const Kit& kit = *plan.kit->source;

    Body body;
    body.species = species;
    body.specimen = drawSpecimen(plan, seed);
    body.moves = kit.moves;
    const Rig rig = buildRig(plan, body.specimen, catalog.pack.settings->sceneScale);
    const auto gearOf = [&](Pace pace) {
        const double stride = strideLength(rig, pace.stride);
        return Gear{pace, stride, stride * pace.cadence / ticksPerSecond};
    };
    const Pace usual = usualPace(plan);
    body.stroll = gearOf(usual);
    body.hurry = gearOf(
        paceAt(plan, std::max(haste * usual.stride * usual.cadence, 1e-6) * hipHeightOf(*plan.source)));
    const Species& source = *plan.source;
    body.height = kit.moves == Movement::Fly    ? source.altitude
                  : kit.moves == Movement::Swim ? Interval<double>{-source.depth.high, -source.depth.low}
                                                : Interval<double>{};
    body.hasFeet = rig.feet > 0 && kit.moves == Movement::Walk;
    body.radius = std::max(0.9 * kit.shadow.length * rig.scale, smallestRadius);
    const IdMap<Pose> poses = posesOf(*plan.kit);
    for (const auto& pose : poses)
        body.poseWeights.push_back(pose.second.weight);
    body.drinkPose = indexOf(idsOf(poses), "drink");
    return body;
}

/// A place in the herd with footing and, if one can be found soon, room.
Place findPlace(Random& random, const Herd& herd, const Body& body, const Terrain& terrain,
                std::span<const Animal> mates, const Herds::Allowed& isAllowed) {
    constexpr int tries = 24;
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

Animal makeAnimal(Random random, Place place, const Herd& herd, const Body& body, const Terrain& terrain) {
    Animal animal;
    animal.position = animal.aim = place;
    animal.altitude = random.between(body.height.low, body.height.high);
    animal.z = heightOf(terrain.at(place).level) + animal.altitude;
    animal.isMoving = body.moves == Movement::Fly || body.moves == Movement::Swim;
    animal.heading = animal.isMoving ? herd.heading : direction(random.unit());
    animal.facing = facingFor(animal.heading, Facing::East);
    animal.cycle = random.unit();
    animal.station = place - herd.goal;
    animal.ticksLeft = random.below(2 * ticksPerSecond);
    animal.random = random;
    return animal;
}

} // namespace

void Herds::add(const Stage& stage, const Group& group, SetOf<TerrainKind> habitat, Cluster cluster,
                const Allowed& isAllowed) {
    constexpr double widestSpread = 150;
    Herd herd;
    herd.group = group;
    herd.firstBody = firstBodyOf(stage, group.species);
    herd.habitat = habitat;
    herd.goal = group.at;
    herd.lastAwake = stage.tick;
    herd.random = Random(group.seed);
    herd.heading = herd.bearing = direction(herd.random.unit());
    herd.spread = std::min((cluster == Cluster::Loose ? 4.2 : 2.1) * bodies[herd.firstBody].radius *
                               std::sqrt(1.0 * group.size),
                           widestSpread);

    const std::size_t first = animals.size();
    const int firstSeed = herd.random.below(seedsInRun);
    for (int i = 0; i < group.size; ++i) {
        const int body = herd.firstBody + (firstSeed + i) % static_cast<int>(seedsInRun);
        Random random(herd.random.next());
        const Place place = findPlace(random, herd, bodies[body], stage.terrain,
                                      std::span(animals).subspan(first), isAllowed);
        Animal& animal = animals.emplace_back(makeAnimal(random, place, herd, bodies[body], stage.terrain));
        animal.id = ++m_lastId;
        animal.herd = countOf(herds);
        animal.body = body;
    }
    herds.push_back(herd);
}

void Herds::remove(const std::vector<bool>& isGone) {
    std::erase_if(animals, [&](const Animal& animal) { return isGone[animal.herd]; });
    std::vector<int> renumbered(herds.size());
    int kept = 0;
    for (std::size_t herd = 0; herd < herds.size(); ++herd)
        if (!isGone[herd]) {
            herds[kept] = herds[herd];
            renumbered[herd] = kept++;
        }
    herds.resize(kept);
    for (Animal& animal : animals)
        animal.herd = renumbered[animal.herd];
}

void Herds::followEdit(const Catalog& before, const Catalog& after) {
    for (Body& body : bodies)
        if (before.pack.settings != after.pack.settings ||
            !looksTheSame(before.species[body.species], after.species[body.species]))
            body = makeBody(after, body.species, body.specimen.seed);
}

int Herds::firstBodyOf(const Stage& stage, int species) {
    for (int body = 0; body < countOf(bodies); body += seedsInRun)
        if (bodies[body].species == species)
            return body;

    constexpr Seed runs = 10000;
    const Seed firstSeed = keyed(stage.terrain.seed(), "bodies") % runs * seedsInRun;
    for (Seed seed = firstSeed; seed < firstSeed + seedsInRun; ++seed)
        bodies.push_back(makeBody(*stage.catalog, species, seed));
    return countOf(bodies) - static_cast<int>(seedsInRun);
}

} // namespace fauna
