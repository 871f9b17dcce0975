// What a game can do to a world's animals and map, between its steps.
#include "sim/locomotion/basic_motion.h"
#include "sim/state/animal_clips.h"
#include "sim/tasks/combat.h"
#include "sim/tasks/orders.h"
#include "sim/world.h"

namespace fauna {
namespace {

Diagnostics noSuchAnimal(std::uint32_t id) {
    return failure("no living animal has the id " + std::to_string(id)).problems;
}

/// Its species' habitat, if it is in that. Otherwise any ground that it can cross, so that it is not
/// stranded.
Habitat habitatAt(const Tile& tile, const SpeciesPlan& species, const AnimalProfile& profile) {
    return species.habitat.has(tile.terrain) ? species.habitat
                                             : profile.passableGround.unitedWith(species.habitat);
}

/// Empty if the animal can obey.
std::string faultOf(const Command& command, const Animal& animal, const World& world) {
    using Kind = Command::Kind;
    const AnimalProfile& profile = world.profileOf(animal);
    assert(command.kind != Kind::Feed &&
           (command.kind != Kind::Play || isIndex(command.clip, *profile.clips)));
    if (profile.moves == Movement::Still && command.kind != Kind::Play && command.kind != Kind::Wait)
        return inQuotes(world.catalog().species[profile.species].id) +
               " does not move; it can only play a clip";
    if ((command.kind != Kind::Follow && command.kind != Kind::Attack) || command.target == playerId)
        return "";
    if (command.target == animal.id)
        return "an animal cannot follow or attack itself";
    return world.find(command.target) == nullptr ? noSuchAnimal(command.target).front().message : "";
}

} // namespace

Result<std::uint32_t> World::spawnAt(std::string_view speciesId, Place at, std::optional<Seed> look) {
    const SpeciesPlan* species = findPlan(catalog().species, speciesId);
    if (species == nullptr)
        return Failure{{unknownEntity(catalog().pack, Section::Species, speciesId)}};
    if (countOf(animals()) >= maxAnimals)
        return failure("a world holds " + std::to_string(maxAnimals) + " animals at most; remove some");
    const int index = static_cast<int>(species - catalog().species.data());
    const AnimalProfile& profile = m_store.profiles[firstProfileOf(index)];
    const Habitat habitat = habitatAt(map().at(at), *species, profile);
    const bool canStand =
        profile.moves == Movement::Fly ? map().contains(at) : hasRoom(map(), at, profile.mobilityIn(habitat));
    if (!canStand)
        return failure(inQuotes(speciesId) +
                       " cannot stand there; choose open ground on the map that it can cross");

    const SpawnGroup group{.species = index,
                           .size = 1,
                           .drawnSize = 1,
                           .at = at,
                           .seed = keyed(keyed(m_environment.contentSeed, "placed"), m_herdsPlaced++)};
    addHerd(m_store, m_environment, group,
            {.habitat = habitat, .active = species->active, .look = look, .startsOnTheSpot = true},
            [](Place) { return true; });
    m_store.herds.back().isSummoned = false;
    m_store.animals.back().isKept = true;
    return {m_store.animals.back().id};
}

std::uint32_t World::addOffspring(int species, Place near, const Traits& traits, const Animal* herdMate) {
    const int herd = herdMate != nullptr ? herdMate->herd : -1;
    assert(herd < 0 || herds()[herd].group.species == species);
    const Habitat habitat = herd >= 0 ? herds()[herd].habitat
                                      : habitatAt(map().at(near), catalog().species[species],
                                                  m_store.profiles[firstProfileOf(species)]);
    const SpawnGroup group{.species = species,
                           .size = 1,
                           .drawnSize = 1,
                           .at = near,
                           .seed = keyed(keyed(m_environment.contentSeed, "placed"), m_herdsPlaced++)};
    const SetOf<Period> always{Period::Dawn, Period::Day, Period::Dusk, Period::Night};
    addHerd(m_store, m_environment, group, {.habitat = habitat, .active = always, .startsOnTheSpot = true},
            [](Place) { return true; });
    m_store.animals.back().traits = traits;
    if (herd >= 0) {
        m_store.joinLastTo(herd);
        Herd& joined = m_store.herds[herd];
        joined.spread = spreadOf(m_store.profileOf(joined), joined.count, Cluster::Tight);
    }
    return m_store.lastId;
}

void World::makeHungry(std::uint32_t id) {
    if (Animal* hunter = m_store.findAnimal(id))
        hunter->nextHunt = std::min(hunter->nextHunt, tick());
}

Diagnostics World::remove(std::uint32_t id) {
    if (Animal* animal = m_store.findAnimal(id)) {
        m_store.remove(*animal);
        removeDead();
        return {};
    }
    const auto hasId = [&](const auto& thing) { return thing.id == id; };
    if (id == 0 || std::erase_if(m_store.carcasses, hasId) + std::erase_if(m_store.lures, hasId) == 0)
        return failure("no animal, carcass or lure has the id " + std::to_string(id)).problems;
    return {};
}

Diagnostics World::hurt(std::uint32_t id, double amount, std::optional<Place> from) {
    constexpr double armsLength = 24;
    Animal* victim = m_store.findAnimal(id);
    if (victim == nullptr)
        return noSuchAnimal(id);
    const std::optional<Place>& player = m_environment.player;
    const bool blamesPlayer = player && (!from || length(*from - *player) <= armsLength);
    const Place source = from.value_or(player.value_or(victim->position + victim->heading * armsLength));
    wound(m_environment, m_store, *victim, {amount, source, blamesPlayer ? playerId : 0});
    removeDead();
    return {};
}

void World::scare(Place at, double radius) {
    for (Animal& animal : m_store.animals)
        if (length(animal.position - at) <= radius)
            frighten(m_environment, m_store, animal, at);
}

Result<std::uint32_t> World::addLure(Lure lure) {
    assert(lure.portions > 0 && lure.radius >= 0);
    if (countOf(lures()) >= maxLures)
        return failure("a world holds " + std::to_string(maxLures) + " lures at most; remove some");
    lure.id = ++m_store.lastId;
    m_store.lures.push_back(std::move(lure));
    return {m_store.lastId};
}

Animal& World::keep(Animal& animal) {
    animal.isKept = true;
    Herd& herd = m_store.herds[animal.herd];
    if (herd.count == 1) {
        m_spawner.disown(herd.group);
        herd.isSummoned = false;
        return animal;
    }
    m_spawner.takeOneFrom(herd.group);
    Animal& moved = m_store.animals[m_store.separate(m_store.indexOf(animal.id))];
    m_store.herds.back().isSummoned = false;
    return moved;
}

Diagnostics World::command(std::uint32_t id, std::optional<Command> command) {
    Animal* found = m_store.findAnimal(id);
    if (found == nullptr)
        return noSuchAnimal(id);
    const AnimalProfile& profile = profileOf(*found);
    const SpeciesPlan& species = catalog().species[profile.species];
    if (!command) {
        Herd& herd = m_store.herds[found->herd];
        if (found->hasOrder && found->isKept) {
            if (!found->isOffTheGround(profile))
                herd.habitat = habitatAt(map().at(found->position), species, profile);
            release(contextOf(herd), *found);
        }
        return {};
    }
    if (const std::string fault = faultOf(*command, *found, *this); !fault.empty())
        return failure(fault).problems;

    // A game may repeat a command in every frame, which must not start its journey or its clip again.
    if (found->isKept && found->hasOrder && m_store.orders.at(id).isFromGame &&
        m_store.orders.at(id).command == *command)
        return {};

    Animal& animal = keep(*found);
    Herd& herd = m_store.herds[animal.herd];
    herd.habitat = herd.habitat.unitedWith(profile.passableGround);
    animal.frightEnds = 0;
    if (animal.task.activity == Activity::Perform) {
        animal.task = {.activity = Activity::Wait};
        animal.playhead = {};
    }
    m_store.giveOrder(animal, {.command = *command});
    m_store.needsSurvey = m_store.needsSurvey || !herd.isAwake;
    return {};
}

void World::settle(Animal& animal) {
    constexpr double searchRadius = 240;
    const AnimalProfile& profile = profileOf(animal);
    const HerdContext context = contextOf(m_store.herds[animal.herd]);
    if (profile.moves == Movement::Fly) {
        if (animal.isPerching())
            takeOff(animal, profile);
        return;
    }
    // One that is in the air is given another place to come down.
    const bool flies = animal.task.isByAir;
    Place& place = flies ? animal.task.destination : animal.position;
    const bool canStay = profile.moves == Movement::Swim ? context.hasFooting(animal, place)
                                                         : hasRoom(map(), place, context.mobilityOf(animal));
    indexAllWalkers(m_store, 0);
    const auto isFree = [&](Place at) {
        return !profile.takesUpGround() || isFreeOfWalkers(m_store, at, profile.footprint, animal.id);
    };
    const std::optional<Place> footing =
        canStay ? place : footingNear(map(), place, context.mobilityOf(animal), searchRadius, isFree);
    if (!footing)
        return m_store.remove(animal);
    place = *footing;
    if (profile.takesUpGround())
        m_store.walkers.addBody(context.placeInStore(animal), animal, profile);
    if (flies)
        return;
    animal.leapLeft = 0;
    animal.z = animal.wantedZ = map().heightAt(place) + animal.altitude;
    if (profile.moves == Movement::Walk)
        setModeOnSurface(animal, profile, map().at(place));
}

void World::setTiles(std::span<const TileChange> changes) {
    constexpr double far = 1e9;
    Vec2 low{far, far}, high{-far, -far}; // The box round the middles of the tiles that change.
    for (const auto& [coord, cell] : changes) {
        if (map().cellAt(coord) == cell)
            continue;
        m_routePlanner.noteChangedTile(m_environment, m_store, coord);
        m_environment.map.set(coord, cell);
        const Vec2 middle = map().centreOf(coord);
        low = {std::min(low.x, middle.x), std::min(low.y, middle.y)};
        high = {std::max(high.x, middle.x), std::max(high.y, middle.y)};
    }
    if (low.x > high.x)
        return;
    for (Animal& animal : m_store.animals) {
        animal.openWater = 0;
        const double margin = map().layout().size() + profileOf(animal).footprint + animal.leapLeft;
        const auto isNear = [&](Place place) {
            return isWithin(place.onGround() - (low + high) * 0.5, (high - low) * 0.5 + Vec2{margin, margin});
        };
        const bool isBoundThere =
            (animal.task.isByAir || animal.isPerching()) && isNear(animal.task.destination);
        if (isBoundThere || isNear(animal.position)) {
            // One that has yet to take off stands where it is, and so must be checked there.
            animal.task.isByAir = animal.task.isByAir && animal.mode == Movement::Fly;
            settle(animal);
        }
    }
    removeDead();
}

void World::listen(SetOf<Event::Kind> kinds) {
    m_store.reportedKinds = kinds.unitedWith({Event::Kind::Spawned, Event::Kind::Killed, Event::Kind::Left});
    for (Animal& animal : m_store.animals) {
        const ClipFrame shown = clipFrameOf(animal, profileOf(animal));
        animal.reportedActivity = animal.task.activity;
        animal.reportedClip = shown.clip;
        animal.reportedFrame = shown.frame;
    }
}

} // namespace fauna
