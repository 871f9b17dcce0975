#pragma once

#include "formats/format_detection.h"
#include "pack/entity.h"

namespace fauna {

struct Imported {
    std::vector<EntityRef> entities; ///< The palettes, biomes and maps, and the species made from raws.
    Diagnostics notes;               ///< What was guessed, skipped or not carried over, or else the errors.
};

struct ImportOptions {
    ReadOptions reading = {};
    bool replaces = false;       ///< Otherwise an id that is taken gets a number.
    int inks = maxInks;          ///< The most colours that a palette keeps as inks.
    Pack lender = {};            ///< A pack whose species and kits stand in for those that the files name.
    std::string packFolder = {}; ///< From which a map names its level; empty if the pack has no folder yet.
};

/// The id that the placeholder kit takes in a pack.
inline constexpr std::string_view placeholderId = "placeholder";

/// The files that the paths name, with each folder replaced by the visible files below it.
[[nodiscard]] Result<Names> filesAmong(const Names& paths, const FileAccess& files);

/// Adds a palette, a biome or a map for each file, named after it. An animal that has no species gets the
/// lender's, or else one that is drawn with the `placeholder` kit. Faunakit's own files give their entities.
/// Dwarf Fortress raws give species, and biomes that the files share. A file that cannot be taken is skipped
/// with a warning, unless nothing could be taken: then its errors stand.
[[nodiscard]] Imported importAll(Pack& pack, const Names& paths, const FileAccess& files,
                                 const Shared<Kit>& placeholder, const ImportOptions& options = {});

} // namespace fauna
