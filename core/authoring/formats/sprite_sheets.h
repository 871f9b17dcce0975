#pragma once

#include "render/sprite_set.h"

namespace fauna {

/// Every phone can load a texture of this many pixels a side.
inline constexpr int defaultMaxSheetSize = 4096;
inline constexpr int minSheetSize = 16, maxSheetSize = 16384, maxSheetPadding = 64;

/// A grid is as small as it can be, since equal frames share a cell. Strips give each animation a row.
enum class SheetLayout { Grid, Strips };
inline constexpr std::array<std::string_view, 2> sheetLayoutNames{"grid", "strips"};
constexpr const auto& names(Tag<SheetLayout>) {
    return sheetLayoutNames;
}

struct SheetOptions {
    Names clips = {};                  ///< All of them, and the standing frame, if it is empty.
    int maxSize = defaultMaxSheetSize; ///< Of the picture's width and height, in pixels.
    int facings = 8;                   ///< 2 for east and west, 4 for south and north too, or 8.
    SheetLayout layout = SheetLayout::Grid;
    int padding = 0; ///< Empty pixels between the cells, and round them.
    bool operator==(const SheetOptions&) const = default;
};

/// The id by which `SheetOptions::clips` asks for the standing frame.
inline constexpr std::string_view standingClip = "stand";

/// One frame of an animation. Its boxes and points are in pixels from its cell's top left corner.
struct SheetFrame {
    Pixel corner; ///< Of its cell, on the sheet.
    Box hitBox;
    Pixel mouth, head, back;
};

/// One clip in one facing.
struct SheetAnimation {
    std::string name;
    std::vector<SheetFrame> frames;
    double seconds = 0;
    bool loops = true;
    std::vector<FrameEvent> events;
    double groundSpeed = 0; ///< In the sheet's pixels a second.
};

/// Every frame has the same size and ground anchor, so that turning causes no jump.
struct SpriteSheet {
    Image image;
    Box cell; ///< Round the ground anchor.
    std::vector<SheetAnimation> animations;
};

/// Each pixel is drawn `scale` pixels wide. It fails for an unknown clip, for frames that do not fit, and for
/// a sprite that would be clipped.
[[nodiscard]] Result<SpriteSheet> makeSpriteSheet(SpriteSet& sprites, const SheetOptions& options = {},
                                                  int scale = 1);

/// The error for a specimen that is too large for a sprite, with the species' path.
[[nodiscard]] Failure clippedSprite(const SpeciesPlan& species, Seed seed);

} // namespace fauna
