#pragma once

#include "analysis/colour_vision.h"
#include "catalog/catalog.h"

// Warnings about how species look. They have paths from the pack's root.
namespace fauna {

/// Roles that the species sets and that come out in one colour, in any palette that it is drawn in, and
/// warning colours that are lost against the ground or against their own pattern.
[[nodiscard]] Diagnostics adviceOnCoat(const Catalog& catalog, const SpeciesPlan& species,
                                       Vision vision = Vision::Normal);

/// Each species of the biome's table that looks like an earlier one.
[[nodiscard]] Diagnostics adviceOnLookAlikes(const Catalog& catalog, const BiomePlan& biome,
                                             Vision vision = Vision::Normal);

} // namespace fauna
