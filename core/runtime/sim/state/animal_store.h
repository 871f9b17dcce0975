#pragma once

#include "sim/state/animal.h"
#include "sim/state/environment.h"
#include "sim/state/event.h"
#include "sim/state/herd.h"

#include "sim/state/carcass.h"
#include "sim/state/order.h"
#include "sim/state/walker_grid.h"
#include <map>

namespace fauna {

/// The living animals of a world, with their herds, profiles, carcasses and events.
///
/// A herd's members lie together, and in the order of the herds.
struct AnimalStore {
    std::vector<Animal> animals;
    std::vector<Herd> herds;
    std::vector<Carcass> carcasses;
    std::vector<Event> events; ///< The latest, oldest first.
    SetOf<Event::Kind> reportedKinds{Event::Kind::Spawned, Event::Kind::Killed, Event::Kind::Left};
    std::map<std::uint32_t, Order> orders; ///< By the id of the animal that carries it out.
    std::vector<Lure> lures;

    /// A run of `seedsInRun` for each species that has appeared, the further looks of large placed herds, and
    /// any that a save has kept. None is ever removed, so an index into them stays valid.
    std::vector<AnimalProfile> profiles;
    std::vector<int> firstProfiles; ///< Where each species' run starts, in rising order.

    WalkerGrid walkers; ///< See footprints.h.

    std::uint32_t lastId = 0;
    int deadCount = 0;       ///< Of the animals that wait for `removeDead`.
    bool needsSurvey = true; ///< Animals have come or gone, so the indices in herds' sightings are stale.

    [[nodiscard]] std::span<Animal> membersOf(const Herd& herd) {
        return std::span(animals).subspan(herd.first, herd.count);
    }
    [[nodiscard]] const AnimalProfile& profileOf(const Animal& animal) const {
        return profiles[animal.profile];
    }
    [[nodiscard]] const AnimalProfile& profileOf(const Herd& herd) const {
        return profiles[herd.firstProfile];
    }

    /// The index of the animal with that id; -1 if it has gone.
    [[nodiscard]] int indexOf(std::uint32_t id) const;
    /// Each is null if there is none with that id, or the animal is dead.
    [[nodiscard]] Animal* findAnimal(std::uint32_t id);
    [[nodiscard]] Carcass* findCarcass(std::uint32_t id);
    [[nodiscard]] Lure* findLure(std::uint32_t id);

    /// Replaces any order that the animal has.
    void giveOrder(Animal& animal, Order order);
    void cancelOrder(Animal& animal);
    /// Moves an animal into a placed herd of its own, and gives its new index. Its old herd must have others.
    int separate(int index);

    /// Moves the last herd's one member into another herd of its species, and gives its new index.
    int joinLastTo(int herd);

    /// Removes the herds that are marked, whose members are reported as having left.
    void removeHerds(const std::vector<bool>& isGone);
    /// These mark an animal as dead. It keeps its place until `removeDead`, so indices hold for the rest of
    /// the tick.
    void remove(Animal& animal);
    Carcass& kill(Animal& animal, std::uint32_t killer, const TileMap& map);
    /// Removes dead animals, and herds that have no members left.
    void removeDead();
    /// Adds an event, if its kind is one of `reportedKinds`. `detail` gives the members that the animal does
    /// not.
    void report(Event::Kind kind, const Animal& animal, Event detail = {});

    /// The index of the first of a species' run of profiles, which it makes if it must.
    [[nodiscard]] int firstProfileOf(const Environment& environment, int species);
    /// Makes one more profile of a species' run, so that `firstProfileOf` need not make them all at once.
    /// Gives true if the run is whole.
    bool prepareProfiles(const Environment& environment, int species);
    /// The index of the profile that a seed draws, which it makes if it must.
    [[nodiscard]] int profileFor(const Environment& environment, int species, Seed seed);
    /// Remakes the profiles that an edit has changed. Both catalogs must list the same species.
    void refreshProfiles(const Catalog& before, const Catalog& after);

private:
    /// Call it when animals' indices have changed.
    void forgetIndices();

    /// Indices into `animals`, in the order of their ids. It is rebuilt when it is next needed after they
    /// change.
    mutable std::vector<int> m_byId;
    std::vector<AnimalProfile> m_unfinishedRun;
    std::map<std::pair<int, Seed>, int> m_profilesPastRuns; ///< By species and seed.
};

} // namespace fauna
