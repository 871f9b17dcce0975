#pragma once

#include "catalog/catalog.h"

namespace fauna {

/// Ground that nothing enters, such as lava, grows only the kits that name it, whatever it counts as.
[[nodiscard]] bool canGrowOn(const TerrainTable& terrains, TerrainIndex terrain, const Kit& kit);

/// Reports a biome that has no ground.
void checkTerrain(const Biome& biome, const Path& path, Diagnostics& problems);

/// Resolves a biome that has passed its checks, and warns of rows that can never spawn.
/// The catalog's palettes, kits and species must be complete.
[[nodiscard]] BiomePlan planBiome(const Catalog& catalog, const std::string& id, const Shared<Biome>& biome);

} // namespace fauna
