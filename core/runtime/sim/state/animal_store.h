#pragma once

#include "sim/state/animal.h"
#include "sim/state/environment.h"
#include "sim/state/event.h"
#include "sim/state/herd.h"

#include <map>

namespace fauna {

/// The living animals of a world, with their herds, profiles, carcasses and events.
///
/// Animals lie in the order of their ids. A herd's members lie together, and herds are in the same order.
struct AnimalStore {
    std::vector<Animal> animals;
    std::vector<Herd> herds;
    std::vector<Carcass> carcasses;
    std::vector<Event> events; ///< The latest, oldest first.

    /// A run of `seedsInRun` for each species that has appeared, the further looks of large placed herds, and
    /// any that a save has kept. None is ever removed, so an index into them stays valid.
    std::vector<AnimalProfile> profiles;
    std::vector<int> firstProfiles; ///< Where each species' run starts, in rising order.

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

    /// Removes the herds that are marked, whose members are reported as having left.
    void removeHerds(const std::vector<bool>& isGone);
    /// Marks an animal as dead. It keeps its place until `removeDead`, so indices hold for the rest of the
    /// tick.
    void kill(Animal& prey, const Animal& killer, bool leavesCarcass);
    /// Removes dead animals, and herds that have no members left.
    void removeDead();
    void report(Event::Kind kind, const Animal& animal, std::uint32_t killer = 0);

    /// The index of the first of a species' run of profiles, which it makes if it must.
    [[nodiscard]] int firstProfileOf(const Environment& environment, int species);
    /// The index of the profile that a seed draws, which it makes if it must.
    [[nodiscard]] int profileFor(const Environment& environment, int species, Seed seed);
    /// Remakes the profiles that an edit has changed. Both catalogs must list the same species.
    void refreshProfiles(const Catalog& before, const Catalog& after);

private:
    std::map<std::pair<int, Seed>, int> m_profilesPastRuns; ///< By species and seed.
};

} // namespace fauna
