#pragma once

#include "map/trail_wear.h"
#include "render/land_cache.h"

namespace fauna {

/// Bares the level ground of a frame wherever animals have worn it.
void paintTrails(Image& frame, const LandCache& land, const GroundContext& ground, const TrailWear& wear,
                 std::int64_t tick);

} // namespace fauna
