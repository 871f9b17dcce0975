#pragma once

#include "pack/species.h"
#include "raster/grid.h"

// A `frame` here is a TouchUp of which only the pin, clip, facing, frame and scale count.
namespace fauna {

/// What one pixel of a touch-up is to be.
struct TouchedPixel {
    enum class Kind { Unchanged, Erased, Painted };
    Pixel at;
    Kind kind = Kind::Unchanged;
    std::string ink = {}; ///< If it is painted.
};

/// The position of the species' touch-up on a frame; -1 if it has none.
[[nodiscard]] int findTouchUp(const Species& species, const TouchUp& frame);

/// Changes pixels of the touch-up on a frame. It takes `frame`'s fingerprint, and is removed if it ends up
/// empty.
void touchUp(Species& species, const TouchUp& frame, const std::vector<TouchedPixel>& pixels);

} // namespace fauna
