#pragma once

#include "catalog/catalog.h"
#include "sim/state/ticks.h"

// A species' habits and relations: what its file says, or else what its diet and size suggest.
namespace fauna {

/// A pack's Tuning with every number filled in. A number that the habit has no use for is 0.
struct HabitSettings {
    double strength = 0; ///< Scales how often or how hard; 0 is off.
    double distance = 0; ///< In ground pixels.
    double seconds = 0;

    [[nodiscard]] bool isOn() const { return strength > 0; }
    [[nodiscard]] int ticks() const { return roundToInt(seconds * ticksPerSecond); }
};

/// Whether a habit means anything to an animal that moves in that way.
[[nodiscard]] bool canHaveHabit(Movement moves, Habit habit);

[[nodiscard]] HabitSettings defaultHabitSettings(const SpeciesPlan& species, Habit habit);
[[nodiscard]] HabitSettings habitSettingsOf(const SpeciesPlan& species, Habit habit);

/// A species hunts what it eats, unless that wears warning colours. It fears what eats it, and any heavier
/// meat-eater that moves as it does.
[[nodiscard]] Relation defaultRelation(const SpeciesPlan& species, const SpeciesPlan& other);
[[nodiscard]] Relation relationOf(const SpeciesPlan& species, const SpeciesPlan& other);

/// A species fears the player unless it is large or wears warning colours.
[[nodiscard]] Relation defaultRelationToPlayer(const SpeciesPlan& species);
[[nodiscard]] inline Relation relationToPlayer(const SpeciesPlan& species) {
    return species.source->player.value_or(defaultRelationToPlayer(species));
}

} // namespace fauna
