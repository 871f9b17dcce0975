#pragma once

#include "play/restore_orders.h"
#include "play/saved_world.h"

// Saving a world's land, and fitting it to a pack that may have changed since.
namespace fauna {

[[nodiscard]] SavedMap captureMap(const Environment& environment);

/// Gives a setup the biomes and the map of a save. One of the pack's maps is taken as the pack has it now,
/// with the game's changes on top. The pack must have a biome.
void restoreLand(WorldSetup& setup, const SavedWorld& saved, const Catalog& catalog, Misfits& misfits);

} // namespace fauna
