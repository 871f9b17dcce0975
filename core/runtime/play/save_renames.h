#pragma once

#include "play/saved_world.h"

namespace fauna {

/// Gives each species, biome, terrain and map in a save the id that it has in `pack`, if the pack lists the
/// saved id among an entity's `former_ids`. An id that the pack still uses is left as it is.
void followRenames(SavedWorld& saved, const Pack& pack);

} // namespace fauna
