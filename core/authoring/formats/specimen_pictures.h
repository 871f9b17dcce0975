#pragma once

#include "formats/image_encoding.h"
#include "render/sprite_set.h"

// Pictures of one species, for people to look at. Each fails, with the species' path, if a sprite would be
// clipped.
namespace fauna {

/// One of `sprites.clips()`, on its ground. With no `framesPerSecond` it keeps the clip's timing, up to the
/// 50 frames a second at which browsers play a GIF.
[[nodiscard]] Result<Film> filmClip(SpriteSet& sprites, int clip, Facing facing, double framesPerSecond = 0);

/// The specimens standing in rows, on their ground and with their shadows. There must be at least one.
[[nodiscard]] Result<Image> makeContactSheet(const SpeciesPlan& species,
                                             const std::vector<Specimen>& specimens,
                                             const PalettePlan& palette);

} // namespace fauna
