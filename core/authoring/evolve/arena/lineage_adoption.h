#pragma once

#include "catalog/catalog.h"
#include "evolve/arena/genealogy.h"

namespace fauna {

/// How a lineage has lived, each as a share from 0 to 1.
struct Lifestyle {
    double pace = 0;    ///< Of its steps, those in which it moved.
    double company = 0; ///< Of its time, that spent beside another animal.
    double meat = 0;    ///< Of its energy, that taken from animals.
};

[[nodiscard]] Lifestyle lifestyleOf(const LineageStats& stats);

/// Adds a species with the coat nearest to a hue, and the pace, grouping and diet of a manner, and spawns it
/// in the pack's usual biome. It takes the body of the walker whose diet is most alike. Gives its id, or an
/// error if no species walks. `catalog` must be the pack's.
[[nodiscard]] Result<std::string> adoptLineage(Pack& pack, const Catalog& catalog, const std::string& name,
                                               int hue, Lifestyle lifestyle);

} // namespace fauna
