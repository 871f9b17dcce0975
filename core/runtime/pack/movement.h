#pragma once

#include "pack/field_table.h"

#include <algorithm>
#include <array>
#include <vector>

namespace fauna {

/// A way of moving. The one that an animal is using at a given moment is its *mode*.
enum class Movement { Walk, Fly, Swim, Still };
inline constexpr std::array<std::string_view, 4> movementNames{"walk", "fly", "swim", "still"};
constexpr const auto& names(Tag<Movement>) {
    return movementNames;
}

using Movements = std::vector<Movement>;

[[nodiscard]] inline bool isListed(Movement mode, const Movements& list) {
    return std::find(list.begin(), list.end(), mode) != list.end();
}

/// For the `modes` of a part or a sway, where an empty list stands for all.
[[nodiscard]] inline bool appliesIn(Movement mode, const Movements& modes) {
    return modes.empty() || isListed(mode, modes);
}

} // namespace fauna
