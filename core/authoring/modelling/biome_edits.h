#pragma once

#include "catalog/catalog.h"

namespace fauna {

/// Gives a new biome some woods and water and, if the pack has it, that palette. If the pack has no scenery
/// that grows by itself, it borrows that of `lender`.
void furnishBiome(Pack& pack, const std::string& id, const std::string& palette, const Pack& lender);

/// Makes a scenery kit grow on a terrain in a biome. If the pack lacks the kit, it borrows it from `lender`.
/// A kit's terrains are its own, so it gains this one in every biome in which it grows.
void growScenery(Pack& pack, const std::string& biome, const std::string& kit, const std::string& terrain,
                 const Pack& lender);

/// The scenery that a biome lists or that grows on its land, with the terrains on which each kit may grow.
/// The commonest comes first.
[[nodiscard]] IdMap<Names> sceneryOf(const Catalog& catalog, const BiomePlan& biome);

/// The row with which a species joins a spawn table.
[[nodiscard]] Spawn newRowFor(const std::string& species);

/// Removes the rows at the given positions, which must be in rising order. `added` go where the first of them
/// was, or at the end if none is removed.
void replaceSpawnRows(Biome& biome, const std::vector<int>& removed, const std::vector<Spawn>& added);

/// Moves the rows at the given positions, in rising order, up (-1) or down (1) by one, and gives their new
/// positions. If one is at that end already, none moves.
std::vector<int> moveSpawnRows(Biome& biome, std::vector<int> rows, int step);

} // namespace fauna
