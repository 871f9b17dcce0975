#include "world/world.h"

#include "creature/figure.h"

#include "world/steering/ground.h"

// How animals come into a World and leave it.
namespace fauna {
namespace {

/// The first groups spawn within this of the focus; later ones in a ring that the frame cannot see into.
constexpr Vec2 firstReach = viewReach * 0.95;
constexpr Vec2 ringInside = viewReach + Vec2{50, 130};
constexpr Vec2 ringOutside = ringInside + Vec2{60, 60};
constexpr Vec2 keptReach = ringOutside + Vec2{120, 120};

/// The nearest footing to `centre`, give or take a ring's width.
std::optional<Vec2> footingNear(const Terrain& terrain, Vec2 centre, SetOf<TerrainKind> habitat) {
    constexpr int rings = 200;
    constexpr double spacing = 12;
    for (int ring = 0; ring < rings; ++ring)
        for (int i = 0, points = std::max(6 * ring, 1); i < points; ++i) {
            const Vec2 point = centre + direction(static_cast<double>(i) / points) * (ring * spacing);
            if (isFooting(terrain, point, habitat))
                return point;
        }
    return std::nullopt;
}

/// A place in the herd with footing and, if one can be found soon, room.
Vec2 findPlace(Random& random, const Herd& herd, const Body& body, const Terrain& terrain,
               std::span<const Animal> mates) {
    constexpr int tries = 24;
    constexpr std::size_t matesChecked = 32;
    const std::span<const Animal> recent = mates.last(std::min(mates.size(), matesChecked));
    Vec2 place = herd.goal;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const Vec2 point = herd.goal + pointInDisc(random, herd.spread * (1 + attempt / 16.0));
        if (body.moves != Movement::Fly && !isFooting(terrain, point, herd.habitat))
            continue;
        place = point;
        if (std::none_of(recent.begin(), recent.end(), [&](const Animal& mate) {
                return length(apparent(mate.position - point)) < 2 * body.radius;
            }))
            break;
    }
    return place;
}

Animal makeAnimal(Random random, const Herd& herd, const Body& body, const Terrain& terrain,
                  std::span<const Animal> mates) {
    Animal animal;
    animal.position = findPlace(random, herd, body, terrain, mates);
    animal.altitude = body.moves == Movement::Fly ? random.between(22, 36) : 0;
    animal.z = heightOf(terrain.at(animal.position).level) + animal.altitude;
    animal.isMoving = body.moves == Movement::Fly || body.moves == Movement::Swim;
    animal.heading = animal.isMoving ? herd.heading : direction(random.unit());
    animal.facing = facingFor(animal.heading, Facing::East);
    animal.cycle = random.unit();
    animal.aim = animal.position - herd.goal;
    animal.ticksLeft = random.below(2 * ticksPerSecond);
    animal.random = random;
    return animal;
}

} // namespace

Diagnostics World::place(std::string_view speciesId, int count) {
    const SpeciesPlan* species = findPlan(m_catalog->species, speciesId);
    if (species == nullptr)
        return {unknownEntity(m_catalog->pack, Section::Species, speciesId)};
    if (count < 0 || count > mostAnimals - countOf(m_animals))
        return failure("a world holds 0 to " + std::to_string(mostAnimals) + " animals; place fewer")
            .problems;

    // Herds placed one after another start round the focus, not on top of each other.
    constexpr double goldenTurn = 0.381966, apart = 45;
    const auto placed =
        std::count_if(m_herds.begin(), m_herds.end(), [](const Herd& herd) { return herd.category < 0; });
    const Vec2 start =
        m_focus + direction(goldenTurn * static_cast<double>(placed)) * (placed > 0 ? apart : 0);
    for (const SetOf<TerrainKind> habitat : {species->habitat, whereItCanMove(species->kit->source->moves)}) {
        const std::optional<Vec2> point =
            habitat.overlaps(m_biome->terrain) ? footingNear(m_terrain, start, habitat) : std::nullopt;
        if (!point)
            continue;
        if (count > 0)
            addHerd(static_cast<int>(species - m_catalog->species.data()), -1, count, habitat, *point);
        return {};
    }
    return failure("there is no ground for " + inQuotes(speciesId) +
                   " near the focus; add its habitat to the biome")
        .problems;
}

void World::fillCaps(Sight sight) {
    constexpr int mostMisses = 8;
    for (int category = 0; category < countOf(m_tables); ++category) {
        int room = m_tables[category].rows().empty() ? 0 : m_biome->categories[category].cap;
        for (const Herd& herd : m_herds)
            room -= herd.category == category ? herd.size : 0;
        room = std::min(room, mostAnimals - countOf(m_animals));
        for (int misses = 0; room > 0 && misses < mostMisses;) {
            const OpenRows::Group group = m_tables[category].draw(m_random);
            const SetOf<TerrainKind> habitat = m_catalog->species[group.species].habitat;
            if (const std::optional<Vec2> point = findSpawnPoint(habitat, sight)) {
                addHerd(group.species, category, std::min(group.size, room), habitat, *point);
                room -= m_herds.back().size;
            } else {
                ++misses;
            }
        }
    }
}

std::optional<Vec2> World::findSpawnPoint(SetOf<TerrainKind> habitat, Sight sight) {
    constexpr int tries = 200;
    const Vec2 reach = sight == Sight::InView ? firstReach : ringOutside;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const double x = m_random.between(-reach.x, reach.x);
        const Vec2 offset{x, m_random.between(-reach.y, reach.y)};
        if ((sight == Sight::InView || !isWithin(offset, ringInside)) &&
            isFooting(m_terrain, m_focus + offset, habitat))
            return m_focus + offset;
    }
    return std::nullopt;
}

void World::dropDistantHerds() {
    std::vector<bool> isKept(m_herds.size());
    for (const Animal& animal : m_animals)
        if (m_herds[animal.herd].category < 0 || isWithin(animal.position - m_focus, keptReach))
            isKept[animal.herd] = true;
    std::erase_if(m_animals, [&](const Animal& animal) { return !isKept[animal.herd]; });

    std::vector<int> renumbered(m_herds.size());
    int kept = 0;
    for (std::size_t herd = 0; herd < m_herds.size(); ++herd)
        if (isKept[herd]) {
            m_herds[kept] = m_herds[herd];
            renumbered[herd] = kept++;
        }
    m_herds.resize(kept);
    for (Animal& animal : m_animals)
        animal.herd = renumbered[animal.herd];
}

void World::addHerd(int species, int category, int size, SetOf<TerrainKind> habitat, Vec2 at) {
    constexpr double widestSpread = 150;
    Herd herd;
    herd.category = category;
    herd.firstBody = firstBodyOf(species);
    herd.size = size;
    herd.habitat = habitat;
    herd.goal = at;
    herd.random = Random(m_random.next());
    herd.heading = herd.bearing = direction(herd.random.unit());
    herd.spread = std::min(2.1 * m_bodies[herd.firstBody].radius * std::sqrt(1.0 * size), widestSpread);

    const std::size_t first = m_animals.size();
    const int firstSeed = herd.random.below(seedsInRun);
    for (int i = 0; i < size; ++i) {
        const int body = herd.firstBody + (firstSeed + i) % static_cast<int>(seedsInRun);
        Animal animal = makeAnimal(Random(herd.random.next()), herd, m_bodies[body], m_terrain,
                                   std::span(m_animals).subspan(first));
        animal.herd = countOf(m_herds);
        animal.body = body;
        m_animals.push_back(animal);
    }
    m_herds.push_back(herd);
}

int World::firstBodyOf(int species) {
    for (int body = 0; body < countOf(m_bodies); body += seedsInRun)
        if (m_bodies[body].species == species)
            return body;
    constexpr Seed runs = 10000;
    const Seed firstSeed = keyed(m_setup.seed, "bodies") % runs * seedsInRun;
    for (Seed seed = firstSeed; seed < firstSeed + seedsInRun; ++seed)
        m_bodies.push_back(makeBody(species, seed));
    return countOf(m_bodies) - static_cast<int>(seedsInRun);
}

Body World::makeBody(int species, Seed seed) const {
    constexpr double smallestRadius = 5, haste = 1.9;
    const SpeciesPlan& plan = m_catalog->species[species];
    const Kit& kit = *plan.kit->source;

    Body body;
    body.species = species;
    body.specimen = drawSpecimen(plan, seed);
    body.moves = kit.moves;
    const Rig rig = buildRig(plan, body.specimen, m_catalog->pack.settings->sceneScale);
    const auto gearOf = [&](Pace pace) {
        const double stride = strideLength(rig, pace.stride);
        return Gear{pace, stride, stride * pace.cadence / ticksPerSecond};
    };
    const Pace usual = usualPace(plan);
    body.stroll = gearOf(usual);
    body.hurry = gearOf(
        paceAt(plan, std::max(haste * usual.stride * usual.cadence, 1e-6) * hipHeightOf(*plan.source)));
    body.hasFeet = rig.feet > 0 && kit.moves == Movement::Walk;
    body.radius = std::max(0.9 * kit.shadow.length * rig.scale, smallestRadius);
    const IdMap<Pose> poses = posesOf(*plan.kit);
    for (const auto& pose : poses)
        body.poseWeights.push_back(pose.second.weight);
    body.drinkPose = indexOf(idsOf(poses), "drink");
    body.sleepPose = indexOf(idsOf(poses), "sleep");
    return body;
}

} // namespace fauna
