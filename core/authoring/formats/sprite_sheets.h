#pragma once

#include "render/sprite_set.h"

// Pictures of one species. Each fails, with the species' path, if any sprite in it would be clipped.
namespace fauna {

struct SpriteSheet {
    Image image;
    std::string json; ///< Aseprite's layout, with the additions that Phaser and PixiJS read.
};

/// What the JSON of every sheet holds, by which a later export knows that it may replace the file.
inline constexpr std::string_view sheetJsonMark = R"("app": "Faunakit")";

/// A row for each facing: standing, then each gait's frames, then each pose. `imageName` goes into the JSON.
[[nodiscard]] Result<SpriteSheet> makeSpriteSheet(SpriteSet& sprites, const std::string& imageName);

/// One cycle of one of the species' gaits, on its ground, as a looping GIF. With no `framesPerSecond` it
/// keeps the gait's cadence, up to the 50 frames a second that browsers play.
[[nodiscard]] Result<std::string> makeCycleGif(SpriteSet& sprites, int gait, Facing facing, int zoom,
                                               double framesPerSecond = 0);

/// The specimens standing in rows, on their ground and with their shadows. There must be at least one.
[[nodiscard]] Result<Image> makeContactSheet(const SpeciesPlan& species,
                                             const std::vector<Specimen>& specimens,
                                             const PalettePlan& palette);

} // namespace fauna
