#pragma once

#include "render/sprite_set.h"

namespace fauna {

/// What a game needs to know of a frame besides its pixels. All of it is in pixels from the ground point.
struct FramePoints {
    Box hitBox; ///< Round the body, without its tail, ears and horns.
    Pixel mouth, head;
    Pixel back; ///< Where a saddle or a load would sit.
};

/// The set must keep its sprites' parts.
[[nodiscard]] FramePoints framePointsOf(SpriteSet& sprites, const SpriteKey& key);

} // namespace fauna
