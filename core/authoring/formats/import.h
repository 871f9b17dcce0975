#pragma once

#include "formats/outside_file.h"
#include "pack/entity.h"

namespace fauna {

struct Imported {
    std::optional<EntityRef> entity; ///< The palette or biome; nothing if the file held none.
    Diagnostics notes;               ///< What was guessed, and what could not be carried over.
};

/// Adds a palette or a biome, named after the file. It never replaces anything.
/// Animals that have no species get one, drawn with the `placeholder` kit.
[[nodiscard]] Imported importFile(Pack& pack, const OutsideFile& file, const Shared<Kit>& placeholder);

} // namespace fauna
