#pragma once

#include "world/world.h"

namespace fauna {

/// What an animal is and why it is there, in a sentence or three.
[[nodiscard]] std::string backstoryOf(const World& world, const Animal& animal);

} // namespace fauna
