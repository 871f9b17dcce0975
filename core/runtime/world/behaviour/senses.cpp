#include "world/behaviour/senses.h"

#include "world/steering/ground.h"

namespace fauna {
namespace {

void addSighting(Sightings& sightings, int animal, double square) {
    const int room = countOf(sightings.animals);
    int place = sightings.count;
    sightings.count = std::min(place + 1, room);
    for (; place > 0 && sightings.squares[place - 1] > square; --place)
        if (place < room) {
            sightings.animals[place] = sightings.animals[place - 1];
            sightings.squares[place] = sightings.squares[place - 1];
        }
    if (place < room) {
        sightings.animals[place] = animal;
        sightings.squares[place] = square;
    }
}

void locate(const Stage& stage, Herd& herd, std::span<const Animal> members) {
    Vec2 sum;
    herd.isAwake = false;
    for (const Animal& animal : members) {
        sum = sum + (animal.position - herd.goal);
        herd.isAwake = herd.isAwake || isWithin(animal.position - stage.focus, stage.wakingReach());
    }
    herd.centre = herd.goal + sum * (1.0 / herd.count);
    herd.lastAwake = herd.isAwake ? stage.tick : herd.lastAwake;
    herd.threats = herd.prey = herd.leaders = {};
}

/// Fliers reach anything. Others reach what swims, or is on the ground if they walk.
bool canReach(const Body& hunter, const Body& body, const Animal& prey) {
    const bool isDown = body.moves != Movement::Fly || !prey.isMoving;
    return hunter.moves == Movement::Fly || body.moves == Movement::Swim ||
           (hunter.moves == Movement::Walk && isDown);
}

} // namespace

void Lookout::survey(const Stage& stage, Herds& herds) {
    constexpr int mostFromHerd = 32;
    herds.hasChanged = false;
    m_buckets.clear(countOf(herds.herds));
    for (int i = 0; i < countOf(herds.herds); ++i) {
        Herd& herd = herds.herds[i];
        locate(stage, herd, herds.membersOf(herd));
        if (herd.isAwake)
            m_buckets.add(i, herd.centre - stage.focus);
    }
    for (Herd& herd : herds.herds)
        if (herd.isAwake)
            m_buckets.forEachNear(herd.centre - stage.focus, [&](int index) {
                const Herd& other = herds.herds[index];
                const Relation relation =
                    &other == &herd ? Relation::Ignores : relationBetween(*stage.catalog, herds, herd, other);
                if (relation == Relation::Ignores)
                    return;
                Sightings& sightings = relation == Relation::Hunts   ? herd.prey
                                       : relation == Relation::Fears ? herd.threats
                                                                     : herd.leaders;
                for (int i = other.first; i < other.first + other.count;
                     i += 1 + other.count / mostFromHerd) {
                    const Vec2 gap = herds.animals[i].position - herd.centre;
                    if (relation != Relation::Hunts ||
                        canReach(herds.bodies[herd.firstBody], herds.bodies[other.firstBody],
                                 herds.animals[i]))
                        addSighting(sightings, i, dot(gap, gap));
                }
            });
}

Relation Lookout::relationBetween(const Catalog& catalog, const Herds& herds, const Herd& herd,
                                  const Herd& other) {
    const std::size_t kinds = herds.firstBodies.size();
    if (m_relations.size() != kinds * kinds)
        m_relations.assign(kinds * kinds, std::nullopt);
    const auto runOf = [&](const Herd& of) {
        return std::lower_bound(herds.firstBodies.begin(), herds.firstBodies.end(), of.firstBody) -
               herds.firstBodies.begin();
    };
    std::optional<Relation>& known = m_relations[runOf(herd) * kinds + runOf(other)];
    if (!known)
        known = relationOf(catalog.species[herd.group.species], catalog.species[other.group.species]);
    return *known;
}

Menace menaceTo(const Life& life, const Animal& animal) {
    constexpr int ticksToSettle = 3 * ticksPerSecond;
    const Body& body = life.bodyOf(animal);
    const Tuned& flee = body.habit(Habit::Flee);
    const Intent doing = animal.errand.intent;
    const double range = flee.distance * flee.strength *
                         (doing == Intent::Drink  ? 1.4
                          : doing == Intent::Rest ? 0.6
                                                  : 1);
    Menace worst;
    const auto weigh = [&](Place at, double rise, double scare, const Animal* threat) {
        const Vec2 gap = animal.position - at;
        const double square = dot(gap, gap) + 4 * rise * rise + 1, reach = range * scare;
        if (4 * reach * reach > square && reach > worst.nearness * std::sqrt(square))
            worst = {normalised(threat != nullptr ? animal.position - foreseen(*threat, length(gap))
                                                  : gap + animal.heading),
                     reach / std::sqrt(square)};
    };
    for (int i = 0; i < life.herd.threats.count; ++i) {
        const Animal& threat = life.herds.animals[life.herd.threats.animals[i]];
        const Intent intent = threat.errand.intent;
        weigh(threat.position, threat.z - animal.z,
              intent == Intent::Chase || intent == Intent::Carried ? 1.3 : 0.7, &threat);
    }
    if (body.toPlayer == Relation::Fears && life.stage.player)
        weigh(*life.stage.player, body.moves == Movement::Fly && animal.isMoving ? animal.altitude : 0,
              life.stage.tick - life.stage.playerMoved < ticksToSettle ? 0.9 : 0.3, nullptr);
    return worst;
}

Animal* nearestOf(const Life& life, const Sightings& sightings, const Animal& animal, double distance) {
    Animal* nearest = nullptr;
    for (int i = 0; i < sightings.count; ++i) {
        Animal& other = life.herds.animals[sightings.animals[i]];
        if (const double gap = length(other.position - animal.position);
            gap < distance && other.errand.intent != Intent::Dead) {
            distance = gap;
            nearest = &other;
        }
    }
    return nearest;
}

std::optional<Quarry> quarryOf(const Life& life, const Animal& hunter) {
    const Body& body = life.bodyOf(hunter);
    const Tuned& hunt = body.habit(Habit::Hunt);
    const std::optional<Place>& player = life.stage.player;
    if (!hunt.isOn() || life.stage.tick < hunter.nextHunt)
        return std::nullopt;
    if (Animal* prey = nearestOf(life, life.herd.prey, hunter, hunt.distance))
        return Quarry{prey->position, foreseen(*prey, length(prey->position - hunter.position)), prey};
    if (body.toPlayer == Relation::Hunts && player && length(*player - hunter.position) < hunt.distance)
        return Quarry{*player, *player};
    return std::nullopt;
}

std::optional<Place> leaderOf(const Life& life, const Animal& animal) {
    constexpr double range = 250, behind = 16;
    const std::optional<Place>& player = life.stage.player;
    if (life.bodyOf(animal).toPlayer == Relation::Follows && player &&
        length(*player - animal.position) < range)
        return player;
    const Animal* leader = nearestOf(life, life.herd.leaders, animal, range);
    return leader != nullptr ? std::optional(leader->position + leader->heading * -behind) : std::nullopt;
}

bool tryToCatch(const Life& life, Animal& hunter, const Quarry& quarry) {
    constexpr double secondsSated = 90, swallowedBelow = 0.1;
    const Body& body = life.bodyOf(hunter);
    const double rise = quarry.animal != nullptr ? std::abs(quarry.animal->z - hunter.z) : 0;
    if (length(quarry.at - hunter.position) > 0.7 * body.radius + 7 || rise > 8)
        return false;
    hunter.nextHunt = life.stage.tick + 5 * ticksPerSecond;
    if (quarry.animal == nullptr)
        return true;
    const Body& prey = life.bodyOf(*quarry.animal);
    life.herds.kill(*quarry.animal, hunter,
                    prey.moves == Movement::Walk && prey.massKg > swallowedBelow * body.massKg &&
                        quarry.animal->leapLeft == 0);
    for (Animal& mate : life.herds.membersOf(life.herd))
        mate.nextHunt =
            life.stage.tick + roundToInt(secondsSated * ticksPerSecond / body.habit(Habit::Hunt).strength);
    return true;
}

} // namespace fauna
