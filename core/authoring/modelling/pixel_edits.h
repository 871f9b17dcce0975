#pragma once

#include "pack/kit.h"

// Edits to a kit's pixel pictures: the stamps of eyes and dots, and the frames of a mask.
namespace fauna {

/// A mask stands on its bottom row, so rows come and go at the top. Columns come and go on the right.
void resizePicture(Picture& picture, int width, int height);

/// The letter that stands for a paint in the kit's legend, which it adds if the paint is new. If the legend
/// has no letter left, it gives `x`, which is the part's own colour.
[[nodiscard]] char letterFor(Kit& kit, const Letter& paint);

} // namespace fauna
