#pragma once

#include "catalog/catalog.h"
#include "pack/entity.h"

namespace fauna {

/// The species and palette with which an editor shows an entity.
struct Showcase {
    SpeciesPlan species;
    PalettePlan palette;
};

/// A species shows itself, and a kit a species with no overrides. A gait borrows the first species that
/// has it, and makes it the usual one; a biome or palette borrows any. Nothing if the catalog has none
/// that fits.
[[nodiscard]] std::optional<Showcase> showcaseFor(const Catalog& catalog, const EntityRef& entity);

/// The species with that gait as its usual one, added if it lacks it. The catalog must have the gait.
[[nodiscard]] SpeciesPlan movingIn(const Catalog& catalog, SpeciesPlan species, const std::string& gaitId);

} // namespace fauna
