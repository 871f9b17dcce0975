#pragma once

#include "map/footing.h"
#include "sim/state/spawn_group.h"

namespace fauna {

/// The few animals of one sort, such as threats, that are nearest to a herd.
struct Sightings {
    std::array<int, 4> animals{};             ///< Indices into AnimalStore::animals, nearest first.
    std::array<double, 4> squaredDistances{}; ///< From the herd's centre.
    int count = 0;
};

/// Animals of one species that spawned or were placed together. A flock or a school is a herd too.
struct Herd {
    SpawnGroup group;
    int first = 0, count = 0; ///< Its members, as a range of AnimalStore::animals.
    int firstProfile = 0;     ///< The profile that stands for its species where members do not differ.
    Habitat habitat;
    SetOf<Period> active; ///< Outside these hours its members rest.
    bool isInPopulation =
        false; ///< It was spawned, or taken from a herd that was, so its deaths are counted.

    Place goal;             ///< Where its members gather.
    Place centre;           ///< The mean of their positions at the last survey.
    double spread = 0;      ///< The radius round the goal within which they fit, in ground pixels.
    int ticksToNewGoal = 0; ///< Until it picks a new goal or, if it flies or swims, a new bearing.
    Vec2 heading;           ///< The way that its goal is moving.
    Vec2 bearing;           ///< The way to which a flock's or a school's heading is turning.

    bool isSummoned = true; ///< It heads for the gathering area, if the world has one.
    bool isAwake = false;   ///< Only herds near the focus are simulated.
    std::int64_t lastAwake = 0;
    std::int64_t nextLanding = 0, nextTakeOff = 0, nextWave = 0; ///< The ticks at which a flock does these.
    Sightings threats, prey, leaders;
    Random random;
};

} // namespace fauna
