#pragma once

#include "raster/image.h"
#include "render/ground_context.h"

// How level land looks: one flat ink with sparse marks, so that animals stand out.
namespace fauna {

/// What lies on the surface at one pixel.
struct Cover {
    Ink ink = Ink::Ground;
    Ramp ramp = {}; ///< Of the terrain that is seen there.
    bool glints = false;
};

/// The land or water at `level`, with its trails, rims and marks. `at` is where that point would be on the
/// screen if it lay at height 0.
[[nodiscard]] Cover coverAt(const GroundContext& ground, Pixel at, int level);

/// The ink of one of `markLetters` on a terrain with the ramp `own`; nothing for any other letter.
[[nodiscard]] std::optional<Ink> inkOfMarkLetter(char letter, Ramp own);

/// A level patch of one terrain, for showing an animal away from any world.
[[nodiscard]] Image groundSample(const TerrainTable& terrains, TerrainIndex index, const PalettePlan& palette,
                                 Box box);

} // namespace fauna
