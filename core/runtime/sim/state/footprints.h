#pragma once

#include "sim/state/animal_store.h"

// The ground that walkers take up. A walker's footprint is the circle in which its body can turn, so a turn
// never needs checking and no walker can be wedged. A leap holds all the ground that it has yet to cross, and
// a flight holds the place where it will land.
namespace fauna {

/// Rebuilds `store.walkers` for a tick. It leaves out sleeping herds that are far from the waking area.
void indexWalkersForTick(const Environment& environment, AnimalStore& store);
/// Makes sure that `store.walkers` holds every walker, before `newcomers` more are added to both.
void indexAllWalkers(AnimalStore& store, int newcomers);

/// How far a point is from the edge of a walker's footprint. It is negative inside.
[[nodiscard]] inline double gapToFootprint(Place point, const Animal& walker, const AnimalProfile& profile) {
    Vec2 offset = point - (walker.mode == Movement::Fly ? walker.task.destination : walker.position);
    if (walker.leapLeft > 0)
        offset = offset - walker.heading * std::clamp(dot(offset, walker.heading), 0.0, walker.leapLeft);
    return length(offset) - profile.footprint;
}

/// Calls `visit(walker, profile)` for each living walker whose footprint may be within `radius` of a place.
template <class Store, class Visit>
void forEachFootprintNear(Store& store, Place place, double radius, Visit&& visit) {
    const double reach = radius + store.walkers.reach;
    store.walkers.bodies.forEachWithin(place.onGround(), {reach, reach}, [&](int index) {
        auto& walker = store.animals[index];
        if (!walker.isDead())
            visit(walker, store.profileOf(walker));
    });
}

/// Whether a circle overlaps no footprint, leaving out that of the animal with the id `except`.
[[nodiscard]] bool isFreeOfWalkers(const AnimalStore& store, Place centre, double radius,
                                   std::uint32_t except = 0);

/// A walker whose footprint `mover` would run into on its way straight to `to`; null for none. One that it
/// overlaps already does not count, so two that a tool or an old save has put together can part.
[[nodiscard]] Animal* blockerOf(AnimalStore& store, const Animal& mover, Place to);

} // namespace fauna
