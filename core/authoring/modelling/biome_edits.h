#pragma once

#include "pack/pack.h"

namespace fauna {

/// Gives a new biome some woods and water and, if the pack has it, that palette. If the pack has no scenery
/// that grows by itself, it borrows that of `lender`.
void furnishBiome(Pack& pack, const std::string& id, const std::string& palette, const Pack& lender);

/// The row with which a species joins a spawn table.
[[nodiscard]] Spawn newRowFor(const std::string& species);

/// Removes the rows at the given positions, which must be in rising order. `added` go where the first of them
/// was, or at the end if none is removed.
void replaceSpawnRows(Biome& biome, const std::vector<int>& removed, const std::vector<Spawn>& added);

/// Moves the rows at the given positions, in rising order, up (-1) or down (1) by one, and gives their new
/// positions. If one is at that end already, none moves.
std::vector<int> moveSpawnRows(Biome& biome, std::vector<int> rows, int step);

} // namespace fauna
