#pragma once

#include "formats/outside_file.h"
#include "pack/entity.h"

namespace fauna {

struct Imported {
    std::vector<EntityRef> entities; ///< The palettes and biomes, and the species made from raws.
    Diagnostics notes; ///< What was guessed and what could not be carried over, or else the errors.
};

/// The id that the placeholder kit takes in a pack.
inline constexpr std::string_view placeholderId = "placeholder";

/// Adds a palette or a biome for each file, named after it, and never replaces anything. Animals that have
/// no species get one, drawn with the `placeholder` kit. Dwarf Fortress raws give species, and biomes that
/// the files share. If any file is bad, the pack is left as it was.
[[nodiscard]] Imported importAll(Pack& pack, const Names& paths, const FileReader& read,
                                 const Shared<Kit>& placeholder);

} // namespace fauna
