#pragma once

#include "sim/state/animal_store.h"
#include "sim/state/navigation.h"

namespace fauna {

/// An animal reconsiders its task once in this many ticks. Animals take turns, which spreads the work.
inline constexpr int ticksPerDecision = 8;

/// One herd, with the parts of its world that it may read and change during a tick.
struct HerdContext {
    const Environment& environment;
    AnimalStore& store;
    Navigation& navigation;
    Herd& herd;

    [[nodiscard]] const TileMap& map() const { return environment.map; }
    [[nodiscard]] std::int64_t tick() const { return environment.tick; }
    [[nodiscard]] std::span<Animal> members() const { return store.membersOf(herd); }
    [[nodiscard]] const AnimalProfile& profileOf(const Animal& animal) const {
        return store.profileOf(animal);
    }
    [[nodiscard]] const AnimalProfile& herdProfile() const { return store.profileOf(herd); }
    [[nodiscard]] const FlowField& field(Attractor attractor) const {
        return navigation.field(environment, attractor);
    }

    [[nodiscard]] Mobility mobility() const { return herdProfile().mobilityIn(herd.habitat); }
    /// Whether the herd's members can stand or swim at a place.
    [[nodiscard]] bool hasFooting(Place place) const { return isFooting(map(), place, mobility()); }
    /// The same, but a flier may be anywhere over the map.
    [[nodiscard]] bool canBeAt(Place place) const {
        return herdProfile().moves == Movement::Fly ? map().contains(place) : hasFooting(place);
    }
    [[nodiscard]] bool isOffHours() const { return !herd.active.has(environment.period()); }
    [[nodiscard]] bool isTurnToDecide(const Animal& animal) const {
        return (tick() + animal.id) % ticksPerDecision == 0;
    }

    /// Whether the herd is summoned, and a point `offset` from the focus is outside the middle `share` of the
    /// gathering area.
    [[nodiscard]] bool isSummonedFrom(Vec2 offset, double share) const {
        return herd.isSummoned && environment.gathering &&
               !isWithin(offset, environment.gathering->reach * share);
    }
};

} // namespace fauna
