#pragma once

namespace fauna {

/// What it costs to live in a trial, and what a meal gives. Energy is measured in children. Every species has
/// the same numbers, and lives are short so that generations pass while one watches.
struct LifeConstants {
    double meal;        ///< The energy in a plant, or in a kill.
    double mealSeconds; ///< The least time between two meals.
    double upkeep;      ///< In a second.
    double lifeSeconds;
    double foundersPerCell; ///< For hunters, also the territories.
    int herdSize;           ///< Of the founders. A herd splits when it has doubled.
};

inline constexpr LifeConstants grazing{0.17, 0.4, 0.025, 60, 0.03, 8};
inline constexpr LifeConstants hunting{0.7, 5, 0.004, 200, 0.003, 1};

/// Animals eat, breed and age once in this many ticks.
inline constexpr int ticksPerLifeStep = 6;
inline constexpr double breedsAt = 2, maxEnergy = 2.5, newbornEnergy = 0.6;
/// A standard deviation, for each trait at each birth.
inline constexpr double mutationSize = 0.06;
inline constexpr double plantsPerCellSecond = 0.012;

} // namespace fauna
