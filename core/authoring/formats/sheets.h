#pragma once

#include "scene/sprite_set.h"

namespace fauna {

struct SpriteSheet {
    Image image;
    std::string json; ///< Aseprite's layout, with the additions that Phaser and PixiJS read.
};

/// A row for each facing: standing, then each gait's frames, then each pose. `imageName` goes into the JSON.
[[nodiscard]] SpriteSheet makeSpriteSheet(SpriteSet& sprites, const std::string& imageName);

/// The specimens standing in rows, on their ground and with their shadows. There must be at least one.
[[nodiscard]] Image makeContactSheet(const SpeciesPlan& species, const std::vector<Specimen>& specimens,
                                     const PalettePlan& palette);

} // namespace fauna
