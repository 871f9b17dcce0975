#pragma once

#include "sim/world.h"

namespace fauna {

/// What an animal is and why it is there, in a sentence or three.
[[nodiscard]] std::string explainSpawnOf(const World& world, const Animal& animal);

} // namespace fauna
