#pragma once

namespace fauna {

/// The numbers of a trial that are not evolved. Speeds are in pixels a tick, and energy is in children. Every
/// species has the same ones, so that results follow from the traits and not from the art.
struct LifeConstants {
    double stroll, sprint;
    double sight;
    double sprintSeconds;
    double meal; ///< The energy in a plant, or in a kill.
    double mealSeconds;
    double upkeep; ///< In a second.
    double lifeSeconds;
    double foundersPerCell; ///< For hunters, also the territories.
};

inline constexpr LifeConstants grazing{0.3, 0.95, 42, 3, 0.17, 0.4, 0.03, 60, 0.04};
inline constexpr LifeConstants hunting{0.35, 0.9, 70, 2.6, 0.3, 0.8, 0.008, 150, 0.007};

inline constexpr int ticksPerTrialDecision = 6;
inline constexpr double breedsAt = 2, maxEnergy = 2.5, newbornEnergy = 0.6;
/// A standard deviation, for each trait at each birth.
inline constexpr double mutationSize = 0.06;
inline constexpr double plantsPerCellSecond = 0.014, maxPlantsPerCell = 0.2;
} // namespace fauna
