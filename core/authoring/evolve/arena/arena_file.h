#pragma once

#include "base/diagnostic.h"
#include "evolve/arena/arena.h"

namespace fauna {

inline constexpr int arenaFormat = 1;
inline constexpr std::size_t maxArenaBytes = std::size_t{768} << 20;

/// A line that names the format, then the state, deflated. It reopens to the same run.
[[nodiscard]] std::string encodeArena(Arena& arena);

/// `file` is for messages.
[[nodiscard]] Result<Arena> decodeArena(std::string_view bytes, const std::string& file);

[[nodiscard]] std::string arenaCsv(const SampleHistory<Headcount>& history);

} // namespace fauna
