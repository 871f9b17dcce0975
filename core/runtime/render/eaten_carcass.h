#pragma once

#include "render/sprite.h"

namespace fauna {

/// A carcass is drawn in this many stages of being eaten, besides whole.
inline constexpr int stagesOfEating = 3;

/// Shows the ribs in a sprite's trunk, from its middle outwards. `stage` runs from 1 to `stagesOfEating`.
/// The sprite must have its parts, and have been painted from `rig`. A mask is too small, and is left whole.
void showRibs(Sprite& sprite, const Rig& rig, int stage);

} // namespace fauna
