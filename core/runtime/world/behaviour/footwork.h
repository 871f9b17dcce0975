#pragma once

#include "world/behaviour/life.h"

// How a walker gets where it has decided to go. It travels only along its eight facings.
namespace fauna {

/// Sets the facing and speed that best take a walker along `way`, round what is in front of it. False if it
/// is boxed in.
bool steerWalker(const Life& life, Animal& animal, Vec2 way);

/// One tick of a walker's turning, speed, stride, leap and pose.
void stride(const Life& life, Animal& animal);

} // namespace fauna
