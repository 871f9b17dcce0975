#pragma once

#include "pack/clip.h"
#include "raster/image.h"

namespace fauna {

/// Plays a key on a mask's picture, by sliding, shearing, squashing and flipping its pixels. `heading` is the
/// way that it faces on screen, for each pixel that it moves ahead.
[[nodiscard]] Image movedMask(const Image& mask, const ClipKey& key, Vec2 heading);

} // namespace fauna
