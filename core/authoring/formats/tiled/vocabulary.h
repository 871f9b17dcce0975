#pragma once

#include "formats/tiled/level.h"
#include "pack/terrain.h"

// What the names in a level mean. All the words that an import knows are in vocabulary.cpp.
namespace fauna::tiled {

/// The terrains that a pack can name, as `terrainsOf` gives them.
using Terrains = IdMap<Shared<Terrain>>;

enum class WordKind {
    Collision, ///< Marks where nothing may go, and is not art.
    Barrier,   ///< A thing that blocks however thin it is, such as a fence.
    Bulky,     ///< A thing that stands on the ground and blocks it, such as a tree.
    Hazard,    ///< Ground that blocks, unless the pack has a terrain for it.
    Props,     ///< A layer of things that stand on the ground.
    Decor,     ///< A layer of things that animals walk over.
    Overhead,  ///< A layer of things that animals walk under.
    Way,       ///< A path, which must not cut a habitat in two.
    Passable,  ///< A property that is false where nothing may go.
    TerrainKey ///< A property whose value names a terrain.
};

/// Whether a name has a word of that kind, and no word such as "no" that denies it. Letter case, digits,
/// punctuation and plurals do not count, and a capital starts a word.
[[nodiscard]] bool hasWord(std::string_view name, WordKind kind);

/// The id of the one terrain that a name stands for, by the terrain's id or name or else by a synonym. It is
/// empty if the name stands for none, or for several.
[[nodiscard]] std::string terrainNamed(std::string_view name, const Terrains& terrains);

/// A property's value as a flag, if it is one.
[[nodiscard]] std::optional<bool> asFlag(std::string_view value);

} // namespace fauna::tiled
