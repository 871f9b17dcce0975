#pragma once

#include "world/animal.h"
#include "world/stage.h"

#include <functional>
#include <map>

namespace fauna {

/// Spawned herds share their species' run of looks, and so its sprites. In a placed herd each animal has a
/// look of its own, up to this many.
inline constexpr int mostLooksInHerd = 20 * static_cast<int>(seedsInRun);

/// The living animals, in their herds. A herd's members lie together, in the herds' order.
struct Herds {
    /// A run of seeds for each species that has appeared; the further looks of large placed herds; and those
    /// that a save has kept.
    std::vector<Body> bodies;
    std::vector<int> firstBodies; ///< Where each run starts, in rising order.
    std::vector<Herd> herds;
    std::vector<Animal> animals;
    std::vector<Carcass> carcasses;
    std::vector<Event> events; ///< The latest, oldest first.
    bool hasChanged = true;    ///< Animals have come or gone since herds last looked about.

    [[nodiscard]] std::span<Animal> membersOf(const Herd& herd) {
        return std::span(animals).subspan(herd.first, herd.count);
    }

    /// Whether a member may stand there.
    using Allowed = std::function<bool(Place)>;
    /// Gives a group its animals, round its place. Any that find no room stand on the place itself.
    void add(const Stage& stage, const Group& group, const SpawnRow& terms, const Allowed& isAllowed);
    /// `isGone` has an item for each herd.
    void remove(const std::vector<bool>& isGone);
    /// The animal stays until `removeDead`.
    void kill(Animal& prey, const Animal& killer, bool leavesCarcass);
    void removeDead();
    /// The start of a species' run of bodies, which it makes if it must.
    [[nodiscard]] int firstBodyOf(const Stage& stage, int species);
    /// The body of a seed, which it makes if it must.
    [[nodiscard]] int bodyOf(const Stage& stage, int species, Seed seed);
    /// Remakes the bodies that an edit has changed.
    void followEdit(const Catalog& before, const Catalog& after);

    std::uint32_t lastId = 0;
    int dead = 0;

private:
    std::map<std::pair<int, Seed>, int> m_bodiesPastRuns; ///< By species and seed.

    void note(Event::Kind kind, const Animal& animal, std::uint32_t killer = 0);
};

} // namespace fauna
