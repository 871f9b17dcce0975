#pragma once

#include "raster/image.h"
#include "render/ground_context.h"

// How level land looks: one flat ink with sparse marks, so that animals stand out.
namespace fauna {

/// The ink of dry land at `level`, with its trails, tufts and flowers. `at` is where that point of the land
/// would be on the screen if it lay at height 0.
[[nodiscard]] Ink coverInk(const GroundContext& ground, Pixel at, int level);

/// A level patch of one kind of ground, for showing an animal away from any world.
[[nodiscard]] Image groundSample(TerrainKind kind, const PalettePlan& palette, Box box);

} // namespace fauna
