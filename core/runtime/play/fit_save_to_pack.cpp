#include "play/saved_world.h"

#include "map/footing.h"
#include "play/restore_orders.h"
#include "play/saved_map.h"

namespace fauna {
namespace {

/// Turns a save's ids and rows back into the indices of a new world.
class StateBuilder {
public:
    StateBuilder(const SavedWorld& saved, const World& world, Misfits& misfits)
        : m_saved(saved), m_environment(world.environment()), m_catalog(world.catalog()), m_misfits(misfits),
          m_state(world.state()) {}

    WorldState run() && {
        m_state.progress = m_saved.progress;
        m_state.spawner = m_saved.spawner;
        m_state.store.lastId = m_saved.lastId;
        m_state.store.reportedKinds = m_saved.reportedKinds;
        restoreCounts();
        gatherLooks();
        restoreHerds();
        restoreSightings();
        restoreCarcassesAndEvents();
        restoreOrders(m_saved, m_state.store);
        m_state.store.lures = restoreLures(m_saved, m_catalog, m_misfits);
        for (const SavedGroup& waiting : m_saved.waiting)
            if (const std::optional<SpawnGroup> group = spawnedGroupOf(waiting))
                m_state.spawner.waiting.push_back(*group);
        return std::move(m_state);
    }

private:
    /// -1 if the pack no longer has it.
    [[nodiscard]] int speciesIndexOf(const std::string& id) const {
        const SpeciesPlan* plan = findPlan(m_catalog.species, id);
        return plan != nullptr ? static_cast<int>(plan - m_catalog.species.data()) : -1;
    }

    /// Among the world's biomes; -1 if it is not one of them.
    [[nodiscard]] int biomeIndexOf(const std::string& id) const {
        const auto found = std::find_if(m_environment.biomes.begin(), m_environment.biomes.end(),
                                        [&](const BiomePlan* biome) { return biome->id == id; });
        return found != m_environment.biomes.end() ? static_cast<int>(found - m_environment.biomes.begin())
                                                   : -1;
    }

    /// A species that is new to a food web keeps the count that the web starts with.
    void restoreCounts() {
        for (Census::State& census : m_state.censuses)
            census.day = m_saved.biomes.empty() ? 0 : m_saved.biomes.front().day;
        // Disturbed regions start from the usual counts, so those go first.
        for (const bool ofRegions : {false, true})
            for (const SavedCount& count : m_saved.counts)
                if (count.isOfRegion == ofRegions)
                    restoreCount(count);
    }

    void restoreCount(const SavedCount& count) {
        const SavedBiome& savedBiome = m_saved.biomes[count.biome];
        const int biome = biomeIndexOf(savedBiome.id);
        if (biome < 0)
            return;
        const FoodWeb& web = m_environment.censuses[biome].web();
        const int species = speciesIndexOf(count.species);
        const int member = species >= 0 ? web.memberOf(species) : -1;
        if (member < 0) {
            m_misfits.add(inQuotes(count.species) + " is no longer in the food web of " +
                          inQuotes(savedBiome.id) + ", so its count is gone");
            return;
        }
        Census::State& census = m_state.censuses[biome];
        if (count.isOfRegion && census.disturbed.size() > Census::maxRegions &&
            !census.disturbed.contains(count.region))
            return;
        Counts& counts = count.isOfRegion
                             ? census.disturbed.try_emplace(count.region, census.usual).first->second
                             : census.usual;
        counts[member] = count.count * (savedBiome.animalsPerUnit / animalsPerUnitOf(web.settings));
    }

    void gatherLooks() {
        constexpr std::size_t maxTraits = 256;
        for (const SavedLook& look : m_saved.looks)
            m_specimens.push_back({look.seed, look.variant});
        for (const SavedGene& gene : m_saved.genes)
            if (IdMap<double>& genes = m_specimens[gene.look].genes; genes.size() < maxTraits)
                genes[gene.gene] = gene.value;
        for (const SavedChoice& choice : m_saved.choices)
            if (IdMap<std::string>& choices = m_specimens[choice.look].choices; choices.size() < maxTraits)
                choices[choice.slot] = choice.option;
    }

    /// The pack must have the look's species. A look that its seed no longer draws gets a profile of its own,
    /// so that living animals stay as they were while new ones follow the pack.
    int profileOf(int look) {
        const auto [entry, isNew] = m_profilesByLook.try_emplace(look);
        if (!isNew)
            return entry->second;
        const int species = speciesIndexOf(m_saved.looks[look].species);
        const SpeciesPlan& plan = m_catalog.species[species];
        const Specimen& wanted = m_specimens[look];
        const Specimen drawn = drawSpecimen(plan, wanted.seed);
        const Specimen fitted = wanted == drawn ? drawn : completeSpecimen(plan, wanted);
        noteLostParts(plan.id, wanted, fitted);
        AnimalStore& store = m_state.store;
        if (fitted == drawn) {
            entry->second = store.profileFor(m_environment, species, wanted.seed);
        } else {
            entry->second = countOf(store.profiles);
            store.profiles.push_back(makeProfile(m_catalog, species, fitted));
        }
        return entry->second;
    }

    void noteLostParts(const std::string& species, const Specimen& wanted, const Specimen& fitted) {
        const auto note = [&](const std::string& part) {
            m_misfits.add(inQuotes(species) + " can no longer have " + part +
                          ", so animals that had it look different");
        };
        if (!wanted.variant.empty() && wanted.variant != fitted.variant)
            note("the variant " + inQuotes(wanted.variant));
        for (const auto& choice : wanted.choices)
            if (const std::string* now = fitted.choices.find(choice.first);
                now == nullptr || *now != choice.second)
                note(inQuotes(choice.second) + " as its " + inQuotes(choice.first));
    }

    /// Nothing if it was placed, or if its biome no longer has a row for its species.
    [[nodiscard]] std::optional<SpawnGroup> spawnedGroupOf(const SavedGroup& origin) const {
        SpawnGroup group = origin.group;
        group.species = speciesIndexOf(origin.species);
        group.biome = biomeIndexOf(origin.biome);
        if (!group.isSpawned() || group.biome < 0)
            return std::nullopt;
        const BiomePlan& biome = *m_environment.biomes[group.biome];
        std::optional<SpawnGroup> found;
        for (group.category = 0; group.category < countOf(biome.categories); ++group.category)
            for (group.row = 0; group.row < countOf(biome.categories[group.category].rows); ++group.row)
                if (const SpawnRow& row = rowOf(m_environment, group);
                    row.species == group.species && (!found || occurrenceOf(biome, row) == origin.occurrence))
                    found = group;
        return found;
    }

    [[nodiscard]] Habitat savedHabitatOf(const SavedHerd& saved) const {
        return m_catalog.terrains->named(split(saved.habitat, ','));
    }

    /// It has no members yet. Its habitat and hours are those that the pack gives now.
    Herd herdOf(const SavedHerd& saved, int species) {
        const SpeciesPlan& plan = m_catalog.species[species];
        Herd herd = saved.herd;
        herd.first = countOf(m_state.store.animals);
        herd.firstProfile = m_state.store.firstProfileOf(m_environment, species);
        if (const std::optional<SpawnGroup> group = spawnedGroupOf(saved.origin)) {
            herd.group = *group;
            herd.isInPopulation = true;
            herd.habitat = rowOf(m_environment, *group).habitat;
            herd.active = rowOf(m_environment, *group).active;
            return herd;
        }
        if (saved.origin.group.isSpawned())
            m_misfits.add(inQuotes(plan.id) + " no longer spawns in " + inQuotes(saved.origin.biome) +
                          ", so those that live there stay as if the game had placed them");
        herd.group = saved.origin.group;
        herd.group.arrival = Arrival::Placed;
        herd.group.species = species;
        herd.active = plan.active;
        herd.habitat = savedHabitatOf(saved);
        // One that no longer swims keeps water only if its species lives there.
        const Habitat possible =
            m_state.store.profiles[herd.firstProfile].passableGround.unitedWith(plan.habitat);
        if (saved.moves != plan.usualMode() || herd.habitat.isEmpty() ||
            herd.habitat.unitedWith(possible) != possible)
            herd.habitat = plan.habitat;
        return herd;
    }

    void restoreHerds() {
        const std::span<const SavedAnimal> animals(m_saved.animals);
        for (std::size_t first = 0, end = 0; first < animals.size(); first = end) {
            while (end < animals.size() && animals[end].herd == animals[first].herd)
                ++end;
            restoreHerd(animals[first].herd, animals.subspan(first, end - first));
        }
        m_state.store.needsSurvey = m_saved.needsSurvey || m_state.store.animals.size() != animals.size();
    }

    void restoreHerd(int row, std::span<const SavedAnimal> members) {
        const SavedHerd& saved = m_saved.herds[row];
        const int species = speciesIndexOf(saved.origin.species);
        if (species < 0) {
            for (const SavedAnimal& member : members) {
                const std::string loss =
                    member.animal.isKept
                        ? "the game's own, with the id " + std::to_string(member.animal.id) + ", is gone"
                        : std::string(Misfits::countMark) + " of them are gone";
                m_misfits.add("the pack no longer has the species " + inQuotes(saved.origin.species) +
                              ", so " + loss);
            }
            return;
        }
        AnimalStore& store = m_state.store;
        Herd herd = herdOf(saved, species);
        const Names poses = idsOf(posesOf(*m_catalog.species[species].kit));
        for (const SavedAnimal& member : members) {
            Animal animal = member.animal;
            animal.herd = countOf(store.herds);
            animal.hasOrder = false;
            animal.profile = profileOf(member.look);
            animal.traits = m_state.store.profiles[animal.profile].traits;
            animal.pose = indexOf(poses, member.pose);
            animal.task.pose = indexOf(poses, member.taskPose);
            restoreClipsAndMode(animal, member);
            if (stillFits(member, saved, herd) || refit(animal, herd, saved.moves))
                store.animals.push_back(animal);
        }
        herd.count = herd.group.size = countOf(store.animals) - herd.first;
        herd.group.drawnSize = std::max(herd.group.drawnSize, herd.count);
        if (herd.count > 0) {
            m_herdsByRow[row] = countOf(store.herds);
            store.herds.push_back(herd);
        }
    }

    /// A clip that the species has lost is dropped, and one that has become shorter is moved to its end.
    void restoreClipsAndMode(Animal& animal, const SavedAnimal& member) const {
        const AnimalProfile& profile = m_state.store.profiles[animal.profile];
        animal.task.clip = profile.clipIndex(member.taskClip);
        Playhead& playhead = animal.playhead;
        playhead.clip = profile.clipIndex(member.clip);
        if (playhead.clip < 0)
            playhead = {};
        else
            playhead.ticks = std::min(playhead.ticks, profile.clip(playhead.clip).ticks - 1);

        const bool isFitToBeInItsMode =
            animal.mode == Movement::Walk || (animal.mode == Movement::Swim && profile.alsoSwims) ||
            (animal.mode == Movement::Fly && profile.alsoFlies && animal.task.isByAir);
        if (profile.moves != Movement::Walk || !isFitToBeInItsMode)
            animal.mode = profile.moves;
    }

    /// Whether nothing that decides where the animal may be has changed.
    [[nodiscard]] bool stillFits(const SavedAnimal& member, const SavedHerd& saved, const Herd& herd) const {
        const AnimalProfile& profile = m_state.store.profiles[herd.firstProfile];
        const Movement moves = profile.moves;
        if (member.animal.task.isByAir && !profile.alsoFlies)
            return false;
        const Tile tile = m_environment.map.at(member.animal.position);
        const bool lostHabitat = !herd.habitat.has(tile.terrain) && savedHabitatOf(saved).has(tile.terrain);
        return moves == saved.moves && member.animal.task.info().doneBy.has(moves) &&
               m_catalog.terrains->idOf(tile.terrain) == member.ground && tile.level == member.groundLevel &&
               !lostHabitat && (moves == Movement::Fly || member.animal.task.isByAir || !tile.isBlocked);
    }

    /// Sets an animal on the ground that is there now, or on footing nearby. False if there is none.
    bool refit(Animal& animal, Herd& herd, Movement movedBefore) {
        // A search takes hundreds of probes, so their number is bounded.
        constexpr int maxSearches = 5000;
        constexpr double searchRadius = 180;
        const AnimalProfile& profile = m_state.store.profiles[animal.profile];
        if (profile.moves != Movement::Fly &&
            !isFooting(m_environment.map, animal.position, profile.mobilityIn(herd.habitat))) {
            const std::optional<Place> footing =
                ++m_searches <= maxSearches ? footingNear(m_environment.map, animal.position,
                                                          profile.mobilityIn(herd.habitat), searchRadius)
                                            : std::nullopt;
            m_misfits.add(
                std::string(Misfits::countMark) + " of " + inQuotes(m_catalog.species[profile.species].id) +
                " stood where they no longer can, and " + (footing ? "were moved nearby" : "are gone"));
            if (!footing)
                return false;
            animal.position = herd.goal = *footing;
        }
        if (profile.moves == Movement::Walk)
            setModeOnSurface(animal, profile, m_environment.map.at(animal.position));
        if (profile.moves != movedBefore || profile.moves == Movement::Walk)
            animal.altitude = mix(profile.height.low, profile.height.high, 0.5);
        animal.z = animal.wantedZ = m_environment.map.heightAt(animal.position) + animal.altitude;
        animal.isMoving = profile.moves == Movement::Fly || profile.moves == Movement::Swim;
        animal.task = {.activity = animal.isMoving ? Activity::Cruise : Activity::Pause};
        animal.heading = headingOf(animal.facing);
        animal.speed = animal.wantedSpeed = animal.leapLeft = animal.poseAmount = 0;
        return true;
    }

    void restoreSightings() {
        AnimalStore& store = m_state.store;
        for (const SavedSighting& sighting : m_saved.sightings) {
            const int seen = store.indexOf(sighting.animal);
            const auto seer = m_herdsByRow.find(sighting.herd);
            if (seen < 0 || seer == m_herdsByRow.end() || store.animals[seen].herd == seer->second)
                continue;
            Herd& herd = store.herds[seer->second];
            Sightings& list = *std::array{&herd.threats, &herd.prey, &herd.leaders}[indexOf(sighting.kind)];
            if (list.count < countOf(list.animals))
                list.animals[list.count++] = seen;
        }
    }

    void restoreCarcassesAndEvents() {
        for (const SavedCarcass& saved : m_saved.carcasses)
            if (speciesIndexOf(m_saved.looks[saved.look].species) >= 0) {
                Carcass carcass = saved.carcass;
                carcass.profile = profileOf(saved.look);
                m_state.store.carcasses.push_back(carcass);
            }
        for (const SavedEvent& saved : m_saved.events) {
            Event event = saved.event;
            event.species = speciesIndexOf(saved.species);
            if (event.species >= 0)
                m_state.store.events.push_back(event);
        }
    }

    const SavedWorld& m_saved;
    const Environment& m_environment;
    const Catalog& m_catalog;
    Misfits& m_misfits;
    WorldState m_state;
    std::vector<Specimen> m_specimens; ///< By look, as saved.
    std::map<int, int> m_profilesByLook, m_herdsByRow;
    int m_searches = 0;
};

} // namespace

Result<std::unique_ptr<Scene>> fitSaveToPack(const SavedWorld& saved, const CatalogPtr& catalog) {
    if (catalog->biomes.empty())
        return failure("the pack has no biome to restore this world in; add one", "save");
    Misfits misfits;
    WorldSetup setup{
        .biome = {}, .seed = saved.seed, .spawning = false, .viewport = {saved.viewWidth, saved.viewHeight}};
    restoreLand(setup, saved, *catalog, misfits);
    setup.hasDirector = saved.hasDirector;
    auto scene = std::make_unique<Scene>(catalog, setup);
    scene->world().setState(StateBuilder(saved, scene->world(), misfits).run());
    return {std::move(scene), misfits.warnings()};
}

} // namespace fauna
