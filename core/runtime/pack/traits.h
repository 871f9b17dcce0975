#pragma once

#include "pack/field_table.h"

#include <array>

namespace fauna {

/// What selection acts on. Each runs from -1 to 1, and 0 leaves an animal as its species describes it.
enum class Trait { Speed, Stamina, Alignment, Cohesion, Separation };
inline constexpr std::array<std::string_view, 5> traitNames{"speed", "stamina", "alignment", "cohesion",
                                                            "separation"};
constexpr const auto& names(Tag<Trait>) {
    return traitNames;
}

/// One animal's, with what they multiply. Speed is paid for in sight, and stamina in what a meal yields.
struct Traits {
    std::array<double, traitNames.size()> values{};

    [[nodiscard]] double sprint() const { return 1 + 0.4 * values[indexOf(Trait::Speed)]; }
    [[nodiscard]] double sight() const { return 2 - sprint(); }
    [[nodiscard]] double endurance() const { return 1 + 0.6 * values[indexOf(Trait::Stamina)]; }
    [[nodiscard]] double digestion() const { return 1 - 0.25 * values[indexOf(Trait::Stamina)]; }
    /// Of a flocking weight.
    [[nodiscard]] double weight(Trait trait) const { return 1 + values[indexOf(trait)]; }
};

} // namespace fauna
