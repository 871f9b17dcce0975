#pragma once

#include "pack/palette.h"

// The day's inks, in the palette's order, for other programs.
namespace fauna {

/// GIMP's format. Each colour is named for its job.
[[nodiscard]] std::string gplText(const Palette& palette, const std::string& name);

[[nodiscard]] std::string hexText(const Palette& palette);

} // namespace fauna
