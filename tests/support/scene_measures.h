#pragma once

#include "play/scene.h"

// What a viewer would notice of a world over some minutes. It works from positions and pixels alone, and uses
// none of the simulation's own checks.
namespace fauna::test {

/// Sums over any number of runs.
struct SceneMeasures {
    double looks = 0,
           looksCovered = 0; ///< At walkers on screen; covered means by over 25%, by other walkers.
    double wakingTicks = 0, movingTicks = 0, turns = 0; ///< Of walkers that are not asleep.
    int overlaps = 0, inTrunks = 0, onBank = 0;
    int longestStuckTicks = 0; ///< In which an animal meant to move, and neither did nor changed its mind.

    [[nodiscard]] double shareCovered() const { return looksCovered / std::max(looks, 1.0); }
    [[nodiscard]] double turnsPerMinute() const { return turns / wakingTicks * 60 * ticksPerSecond; }
    [[nodiscard]] double shareMoving() const { return movingTicks / wakingTicks; }
};

/// Steps a scene for that long, and adds what it sees to `measures`.
void watchScene(Scene& scene, int seconds, SceneMeasures& measures);

/// The pairs of walkers on the ground whose footprints overlap.
int overlapsIn(const World& world);

} // namespace fauna::test
