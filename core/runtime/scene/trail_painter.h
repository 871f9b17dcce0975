#pragma once

#include "scene/land_view.h"
#include "world/world.h"

namespace fauna {

/// Bares the level ground of a frame where animals have worn it.
void paintTrails(Image& frame, const LandView& land, const PalettePlan& palette, const World& world);

} // namespace fauna
