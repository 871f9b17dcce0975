#pragma once

#include "render/sprite_set.h"
#include "sim/world.h"

// Which picture shows an animal or a carcass of a world, and where it goes.
namespace fauna {

[[nodiscard]] SpriteKey spriteKeyOf(const World& world, const Animal& animal);
[[nodiscard]] SpriteKey spriteKeyOf(const World& world, const Carcass& carcass);

/// A walker's picture changes only with its gait's frames. It is drawn where it was when its present frame
/// began, so that its planted feet do not slide.
[[nodiscard]] Vec2 drawnGroundOf(const World& world, const Animal& animal);

/// As DrawItem::wash.
[[nodiscard]] std::optional<Ink> washOf(const Animal& animal);

} // namespace fauna
