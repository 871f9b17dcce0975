#pragma once

#include "formats/tiled/level.h"
#include "pack/pack.h"

namespace fauna::tiled {

/// The path of the level that a map was imported from; empty if it was not imported. `packFolder` is empty
/// for a pack that has no folder yet, whose maps name their levels in full.
[[nodiscard]] std::string levelPathOf(const Map& map, const std::string& packFolder);

/// The id of a map that was imported from the level at `path`; empty if there is none.
[[nodiscard]] std::string mapImportedFrom(const Pack& pack, const std::string& path,
                                          const std::string& packFolder);

struct LevelImport {
    std::string id; ///< Of the map, which the pack may have already.
    std::string path;
    std::string packFolder = {};
    std::optional<IdMap<TileMeaning>> corrections = {}; ///< In place of those that the map has.
};

/// Adds a map for the level, under the biome that best suits it. A map that the pack has already takes the
/// level's terrain and blocked tiles, and keeps all else. If a tileset is missing, such a map is left alone,
/// with an error.
[[nodiscard]] Diagnostics importLevel(Pack& pack, const Level& level, const LevelImport& request);

} // namespace fauna::tiled
