#pragma once

#include "sim/perception/threats_and_targets.h"

// How a hunt ends, whether the hunter walks, flies or swims.
namespace fauna {

/// A hunter that has given up waits this long before it tries again.
inline constexpr int ticksAfterFailedHunt = 12 * ticksPerSecond;

/// Gives true if the target is within the hunter's grasp. An animal is then killed, which feeds the hunter's
/// whole herd. The player is only reached.
[[nodiscard]] bool tryToCatch(const HerdContext& context, Animal& hunter, const Target& target);

} // namespace fauna
