#pragma once

#include "catalog/catalog.h"

// What a species is inclined to do: what its file says, or else what its diet and size suggest.
namespace fauna {

inline constexpr int ticksPerSecond = 60;

/// A Tuning with every number filled in. One that the habit has no use for is 0.
struct Tuned {
    double strength = 0, distance = 0, seconds = 0;

    [[nodiscard]] bool isOn() const { return strength > 0; }
    [[nodiscard]] int ticks() const { return roundToInt(seconds * ticksPerSecond); }
};

/// Whether a habit means anything to an animal that gets about in that way.
[[nodiscard]] bool canHave(Movement moves, Habit habit);

[[nodiscard]] Tuned usualTuning(const SpeciesPlan& species, Habit habit);
[[nodiscard]] Tuned tuningOf(const SpeciesPlan& species, Habit habit);

/// It hunts what it eats, unless that wears warning colours. It fears what eats it, and any heavier
/// meat-eater that moves as it does.
[[nodiscard]] Relation usualRelation(const SpeciesPlan& species, const SpeciesPlan& other);
[[nodiscard]] Relation relationOf(const SpeciesPlan& species, const SpeciesPlan& other);

[[nodiscard]] Relation usualRelationToPlayer(const SpeciesPlan& species);
[[nodiscard]] inline Relation relationToPlayer(const SpeciesPlan& species) {
    return species.source->player.value_or(usualRelationToPlayer(species));
}

} // namespace fauna
