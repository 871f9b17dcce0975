#pragma once

#include "raster/image.h"
#include "scene/ground_painter.h"
#include "world/world.h"

namespace fauna {

/// Bares the level ground of a frame where animals have worn it. `ground` is the land that the frame shows.
void paintTrails(Image& frame, const Grid<GroundPixel>& ground, const PalettePlan& palette,
                 const World& world);

} // namespace fauna
