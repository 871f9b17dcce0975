#pragma once

namespace fauna {

/// A tick is one step of the simulation.
inline constexpr int ticksPerSecond = 60;

} // namespace fauna
