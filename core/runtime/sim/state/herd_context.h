#pragma once

#include "sim/state/animal_store.h"
#include "sim/state/navigation.h"
#include "sim/state/personal_space.h"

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

    [[nodiscard]] int placeInStore(const Animal& animal) const {
        return static_cast<int>(&animal - store.animals.data());
    }

    /// Members differ in size, and so in where they fit. This is for the herd's goal.
    [[nodiscard]] Mobility mobility() const { return herdProfile().mobilityIn(herd.habitat); }
    [[nodiscard]] Mobility mobilityOf(const Animal& animal) const {
        return profileOf(animal).mobilityIn(herd.habitat);
    }
    /// Whether a member can stand or swim at a place.
    [[nodiscard]] bool hasFooting(const Animal& animal, Place place) const {
        return isFooting(map(), place, mobilityOf(animal));
    }
    /// The same, but a flier may be anywhere over the map.
    [[nodiscard]] bool canBeAt(const Animal& animal, Place place) const {
        return herdProfile().moves == Movement::Fly ? map().contains(place) : hasFooting(animal, place);
    }
    /// Whether it is a herd of walkers that live both on land and in water.
    [[nodiscard]] bool isAmphibious() const { return mobility().crossesShore && herd.habitat.hasLand(); }
    [[nodiscard]] Neighbourhood neighbourhoodOf(const Animal& animal, Place centre, double range,
                                                Neighbourhood::By by) const {
        return {environment, store, profileOf(animal), animal.id, centre, range, by};
    }
    /// As `Neighbourhood::pressure`, from where others are now.
    [[nodiscard]] Vec2 pressureOn(const Animal& animal) const {
        return neighbourhoodOf(animal, animal.position, 0, Neighbourhood::By::Position).pressure();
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
