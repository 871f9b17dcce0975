#pragma once

#include "formats/dwarf/creature.h"
#include "pack/pack.h"

// A creature's place in the wild, in a pack's terms.
namespace fauna::dwarf {

/// Sets the species' name, category, hours, seasons, habitat and tags. `moves` is how its kit moves.
[[nodiscard]] Species withSpawnSettings(Species species, const Creature& creature, Movement moves);

/// Its numbers are brought within the ranges that a row allows.
[[nodiscard]] Spawn spawnOf(const Creature& creature, const std::string& speciesId);

} // namespace fauna::dwarf
