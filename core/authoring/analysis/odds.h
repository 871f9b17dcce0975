#pragma once

#include "world/spawning/table.h"

namespace fauna {

/// Shares within a category, from 0 to 1, before caps.
struct Shares {
    double groups = 0, animals = 0;
};

struct SpeciesOdds {
    std::string id, category;
    Shares shares;
};

/// One entry for each species in each category of the table, in table order. One that cannot spawn has zeros.
[[nodiscard]] std::vector<SpeciesOdds> oddsOf(const Catalog& catalog, const BiomePlan& biome, Moment moment);

} // namespace fauna
