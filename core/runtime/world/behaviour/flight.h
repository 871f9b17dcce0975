#pragma once

#include "world/behaviour/life.h"

// What only fliers do.
namespace fauna {

/// Sends a flier to a flower, or down to land with its flock, if it is time. False if it flies on.
bool leaveFlock(const Life& life, Animal& animal);

/// Whether it is on its way to a perch, or on one.
[[nodiscard]] inline bool isPerching(const Animal& animal) {
    return animal.errand.intent == Intent::Land || animal.errand.intent == Intent::Visit;
}

/// One tick of coming down, sitting, and taking off when its time is up.
void perch(const Life& life, Animal& animal);
void takeOff(Animal& animal);

/// Starts a wave of banking now and then, and passes it from each bird to its neighbours (Hemelrijk 2015).
void passBankOn(const Life& life);

} // namespace fauna
