#pragma once

#include "edits/pack_item.h"

// Copying things within a pack, or from one pack to another. The clipboard, Duplicate, borrowing and imports
// all go through a clipping, so they treat ids and dependencies alike.
namespace fauna {

/// Things of one kind that were copied, with what they depend on.
struct Clipping {
    enum class Kind { Entities, KitPieces, SpawnRows };

    Pack pack;       ///< A small pack that holds them.
    PackItems items; ///< Where they are in it.

    /// It must have an item.
    [[nodiscard]] Kind kind() const;
};

/// Copies the items that are of the first one's kind, and that the pack has. There may be none.
///
/// A species takes its kit and gaits along, and a biome its palette, scenery and species. Prey and other
/// relations do not come along; they are kept only where the pack that is pasted into has them.
[[nodiscard]] Clipping copyFrom(const Pack& pack, const PackItems& items);

/// What becomes of a pasted entity whose id the pack already has.
enum class OnClash {
    AddCopy,     ///< It is added under a numbered id.
    ReuseIfSame, ///< The same, unless the pack has one just like it.
    Replace
};

/// Why a clipping cannot be pasted at `target`, with the remedy; empty if it can.
[[nodiscard]] std::string refusalOfPaste(const Pack& pack, const Clipping& clipping, const PackItem& target);

/// Adds a clipping to a pack, and gives the places of its items. Pieces of a kit go into the target's kit,
/// and spawn rows after the target's row or at the end of its biome. `refusalOfPaste` must allow it.
///
/// A kit or gait that an item depends on is added under a numbered id if the pack has a different one, so
/// that the item looks and moves as it did. For any other dependency, the pack's own is used.
PackItems paste(Pack& pack, const Clipping& clipping, const PackItem& target = {},
                OnClash onClash = OnClash::AddCopy);

/// Removes the items that lie inside entities, and whatever names them. Whole entities are left alone.
void removeItems(Pack& pack, PackItems items);

} // namespace fauna
