#include "sim/state/footprints.h"

namespace fauna {
namespace {

void indexHerd(AnimalStore& store, const Herd& herd) {
    for (int index = herd.first; index < herd.first + herd.count; ++index) {
        const Animal& animal = store.animals[index];
        store.walkers.addBody(index, animal, store.profileOf(animal));
        store.walkers.addClaim(index, animal);
    }
}

/// From a point to the nearest point of a line that starts at the origin.
double distanceToLine(Vec2 point, Vec2 line) {
    const double share = line == Vec2{} ? 0 : std::clamp(dot(point, line) / dot(line, line), 0.0, 1.0);
    return length(point - line * share);
}

} // namespace

void indexWalkersForTick(const Environment& environment, AnimalStore& store) {
    // No member of a waking herd strays this far past the waking area.
    constexpr Vec2 margin{600, 600};
    const auto isNear = [&](Place place, Place middle) {
        return isWithin(place - middle, environment.wakingReach() + margin);
    };
    const auto matters = [&](const Herd& herd) {
        return herd.isAwake || isNear(herd.centre, environment.focus) ||
               (environment.player && isNear(herd.centre, *environment.player));
    };
    int count = 0;
    for (const Herd& herd : store.herds)
        count += store.profileOf(herd).takesUpGround() && matters(herd) ? herd.count : 0;
    store.walkers.clear(count);
    for (const Herd& herd : store.herds)
        if (store.profileOf(herd).takesUpGround() && matters(herd))
            indexHerd(store, herd);
    store.walkers.capacity = -1;
}

void indexAllWalkers(AnimalStore& store, int newcomers) {
    const int count = countOf(store.animals) + newcomers;
    if (count <= store.walkers.capacity)
        return;
    store.walkers.clear(count);
    for (const Herd& herd : store.herds)
        if (store.profileOf(herd).takesUpGround())
            indexHerd(store, herd);
}

bool isFreeOfWalkers(const AnimalStore& store, Place centre, double radius, std::uint32_t except) {
    bool isFree = true;
    forEachFootprintNear(store, centre, radius, [&](const Animal& walker, const AnimalProfile& profile) {
        isFree = isFree && (walker.id == except || gapToFootprint(centre, walker, profile) >= radius);
    });
    return isFree;
}

Animal* blockerOf(AnimalStore& store, const Animal& mover, Place to) {
    // Rounding may leave two that have only touched a hair inside each other.
    constexpr double tolerance = 1e-6;
    const double radius = store.profileOf(mover).footprint;
    const Vec2 step = to - mover.position;
    Animal* blocker = nullptr;
    const auto check = [&](Animal& other, const AnimalProfile& profile) {
        if (&other == &mover || blocker != nullptr)
            return;
        const Vec2 start =
            (other.mode == Movement::Fly ? other.task.destination : other.position) - mover.position;
        double gap = distanceToLine(start, step) - profile.footprint;
        if (other.leapLeft > 0) {
            // Two lines that do not cross are nearest at an end of one of them.
            const Vec2 leap = other.heading * other.leapLeft;
            const bool crosses = cross(step, start) * cross(step, start + leap) < 0 &&
                                 cross(leap, start) * cross(leap, start - step) < 0;
            gap = crosses ? 0
                          : std::min({gap, distanceToLine(start + leap, step) - profile.footprint,
                                      gapToFootprint(to, other, profile)});
        }
        if (gap < radius - tolerance &&
            gapToFootprint(mover.position, other, profile) >= radius - 2 * tolerance)
            blocker = &other;
    };
    forEachFootprintNear(store, mover.position, radius + length(step), check);
    return blocker;
}

} // namespace fauna
