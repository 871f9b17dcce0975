#pragma once

#include "world/behaviour/life.h"

namespace fauna {

/// What a walker with nothing pressing does next.
[[nodiscard]] Errand chooseErrand(const Life& life, Animal& animal);

/// An errand to walk to `aim`, with time enough to get there.
[[nodiscard]] Errand goingTo(Place aim, const Animal& animal, const Body& body, Errand errand);

/// Moves a walking herd's goal: towards the view if it is wanted, after the green-up, or to ground that it
/// likes.
void moveGoal(const Life& life);

} // namespace fauna
