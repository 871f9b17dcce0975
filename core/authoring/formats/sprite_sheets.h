#pragma once

#include "render/sprite_set.h"

namespace fauna {

struct SpriteSheet {
    Image image;
    std::string json; ///< Aseprite's layout, with the additions that Phaser and PixiJS read, and our own.
};

/// What the JSON of every sheet holds, by which a later export knows that it may replace the file.
inline constexpr std::string_view sheetJsonMark = R"("app": "Faunakit")";

/// Every phone can load a texture of this many pixels a side.
inline constexpr int defaultMaxSheetSize = 4096;

struct SheetOptions {
    Names clips = {};                  ///< All of them, and the standing frame, if it is empty.
    int maxSize = defaultMaxSheetSize; ///< Of the picture's width and height, in pixels.
    bool operator==(const SheetOptions&) const = default;
};

/// Each clip in all eight facings, in cells of one size. Equal frames share a cell. `imageName` goes into the
/// JSON. It fails for an unknown clip, for frames that do not fit, and for a sprite that would be clipped.
[[nodiscard]] Result<SpriteSheet> makeSpriteSheet(SpriteSet& sprites, const std::string& imageName,
                                                  const SheetOptions& options = {});

/// The error for a specimen that is too large for a sprite, with the species' path.
[[nodiscard]] Failure clippedSprite(const SpeciesPlan& species, Seed seed);

} // namespace fauna
