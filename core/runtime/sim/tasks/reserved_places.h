#pragma once

#include "sim/state/herd_context.h"

// Sharing out the places at water, in dens and round carcasses. A walker reserves one by making it its task's
// destination, and others then choose elsewhere.
namespace fauna {

/// A free place on one of a field's goal tiles, at or near `end`. For water, it is by the shore.
[[nodiscard]] std::optional<Place> freePlaceAt(const HerdContext& context, const Animal& animal,
                                               Attractor attractor, TileCoord end);

/// A free place from which a walker can eat a carcass.
[[nodiscard]] std::optional<Place> freePlaceAt(const HerdContext& context, const Animal& animal,
                                               const Carcass& carcass);

} // namespace fauna
