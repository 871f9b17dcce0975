#pragma once

#include "ecology/population_model.h"

namespace fauna {

/// Where a web would rest with no seasons or weather.
struct Equilibrium {
    Counts counts;        ///< 0 for a member that it leaves under one animal.
    bool isStable = true; ///< A small push dies away. If not, the web cycles.
};

/// By Newton's method from `guess`, among the members that are alive in it. Nothing if it finds none, or the
/// web is very large.
[[nodiscard]] std::optional<Equilibrium> equilibriumNear(const FoodWeb& web, Counts guess);

} // namespace fauna
