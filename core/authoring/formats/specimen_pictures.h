#pragma once

#include "render/sprite_set.h"

// Pictures of one species, for people to look at. Each fails, with the species' path, if a sprite would be
// clipped.
namespace fauna {

/// One of `sprites.clips()`, on its ground, as a GIF that repeats. With no `framesPerSecond` it keeps the
/// clip's timing, up to the 50 frames a second that browsers play.
[[nodiscard]] Result<std::string> makeClipGif(SpriteSet& sprites, int clip, Facing facing, int zoom,
                                              double framesPerSecond = 0);

/// The specimens standing in rows, on their ground and with their shadows. There must be at least one.
[[nodiscard]] Result<Image> makeContactSheet(const SpeciesPlan& species,
                                             const std::vector<Specimen>& specimens,
                                             const PalettePlan& palette);

} // namespace fauna
