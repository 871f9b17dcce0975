#pragma once

#include "ecology/food_web.h"

#include <functional>

namespace fauna {

/// One number of a biome's ecology.
struct Parameter {
    int member = -1; ///< Whose it is; -1 for the whole biome's.
    std::string label;
    Path path;        ///< In the biome.
    double value = 0; ///< As given, or else as derived.
    bool isGiven = false;
    std::string origin; ///< How it is derived.
    std::function<void(Ecology&, double)> set;
};

/// The biome's own, then each member's with those of its hunts.
[[nodiscard]] std::vector<Parameter> parametersOf(const Catalog& catalog, const FoodWeb& web);

} // namespace fauna
