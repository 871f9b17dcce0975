#pragma once

#include "sim/state/animal_store.h"

#include <functional>

namespace fauna {

/// Spawned herds share their species' run of looks, and so its sprites. In a placed herd each animal has a
/// look of its own, up to this many.
inline constexpr int maxLooksInHerd = 20 * static_cast<int>(seedsInRun);

/// What a new herd takes from its spawn row, or from its species if it is placed.
struct HerdTerms {
    Habitat habitat;
    SetOf<Period> active;
    Cluster cluster = Cluster::Tight;
    std::optional<Seed> look = {}; ///< The seed of every member's specimen. By default each has its own.
    bool startsOnTheSpot = false;  ///< Its members start as near to `SpawnGroup::at` as there is room.
};

/// As Herd::spread. A herd's area grows in step with its size, so that its density stays the same.
[[nodiscard]] double spreadOf(const AnimalProfile& profile, int size, Cluster cluster);

/// Whether a member of a new herd may start at a place.
using PlaceTest = std::function<bool(Place)>;

/// Adds a herd of up to `group.size` animals round `group.at`, each on footing and clear of other walkers,
/// and gives how many. A spawned herd leaves out those that find no room. A placed one starts them on
/// `group.at`, from where they move apart.
int addHerd(AnimalStore& store, const Environment& environment, const SpawnGroup& group,
            const HerdTerms& terms, const PlaceTest& isAllowed);

} // namespace fauna
