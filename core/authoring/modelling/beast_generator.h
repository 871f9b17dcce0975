#pragma once

#include "base/random.h"
#include "pack/entity.h"

namespace fauna {

/// A word that can be said aloud, such as "Morrowick".
[[nodiscard]] std::string inventName(Seed seed);

/// Adds a species with a kit of its own: a copy of `kitId` with a new coat and exaggerated genes,
/// features from `shelf`, and perhaps one of its own missing. Sketches that fail the health check are redone.
/// The pack must have no errors. Gives the species.
EntityRef inventBeast(Pack& pack, const std::string& kitId, const Pack& shelf, Seed seed);

} // namespace fauna
