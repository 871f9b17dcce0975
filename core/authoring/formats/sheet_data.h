#pragma once

#include "formats/sprite_sheets.h"

// The files that tell a game engine what is where on a sprite sheet. `imageName` is the picture beside them.
namespace fauna {

// What each kind of file holds, by which a later export knows that it may replace it.
inline constexpr std::string_view sheetJsonMark = R"("app": "Faunakit")",
                                  godotFramesMark = "metadata/made_by = \"Faunakit\"";

/// Aseprite's layout, with the additions that Phaser and PixiJS read, and our own.
[[nodiscard]] std::string sheetJson(const SpriteSheet& sheet, const std::string& imageName);

/// A Godot 4 `SpriteFrames` resource. Each frame has a margin that puts the ground anchor at its centre,
/// which is where an `AnimatedSprite2D` has its origin.
[[nodiscard]] std::string godotSpriteFrames(const SpriteSheet& sheet, const std::string& imageName);

} // namespace fauna
