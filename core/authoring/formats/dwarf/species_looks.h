#pragma once

#include "formats/dwarf/creature.h"
#include "pack/pack.h"

namespace fauna::dwarf {

/// A species with only its looks and mass set. They are those of the pack's species of the same name, or of
/// the one that it is a giant of, or else of the kit that best fits its body. Nothing if no kit fits.
[[nodiscard]] std::optional<Species> looksFor(const Creature& creature, const Pack& pack);

/// A species of this kit, unmarked, and in one choice of its colours so that it can be told from others.
[[nodiscard]] Species looksFor(const Creature& creature, const std::string& kitId, const Kit& kit);

} // namespace fauna::dwarf
