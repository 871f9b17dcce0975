#pragma once

#include "populations/population_history.h"

namespace fauna {

/// A column of years, then one of animals for each member, headed by its id.
[[nodiscard]] std::string populationCsv(const Catalog& catalog, const FoodWeb& web, const History& history);

/// A PNG with a strip for each member, each on its own scale.
[[nodiscard]] std::string populationPng(const Catalog& catalog, const FoodWeb& web, const History& history);

} // namespace fauna
