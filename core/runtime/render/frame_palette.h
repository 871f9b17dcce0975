#pragma once

#include "catalog/catalog.h"

#include <span>

// One table of inks for a frame that shows several biomes. They share the eight jobs, whose colours are
// blended. Each palette's extra inks have places of their own, so a parrot stays green across a border.
namespace fauna {

/// The biomes' palettes, with their extra inks moved to their places in the frame's table. The table holds
/// 120 extra inks; a palette that no longer fits is drawn in its eight jobs.
[[nodiscard]] std::vector<PalettePlan> palettesOfFrame(std::span<const BiomePlan* const> biomes,
                                                       Season season);

/// `weights` has one entry for each palette, and must not be all 0.
[[nodiscard]] InkColours coloursOfFrame(std::span<const PalettePlan> palettes,
                                        std::span<const double> weights, Period period);

/// As PalettePlan::shadowInks.
[[nodiscard]] std::vector<Ink> shadowInksOfFrame(std::span<const PalettePlan> palettes);

} // namespace fauna
