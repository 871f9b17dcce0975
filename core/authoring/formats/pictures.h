#pragma once

#include "catalog/catalog.h"
#include "raster/image.h"

namespace fauna {

/// An indexed PNG of the eight inks, and of a transparent ninth entry if any pixel is clear.
[[nodiscard]] std::string encodePng(const Image& image, const InkColours& colours);

/// A looping GIF of opaque frames of one size. Delays are in steps of 10 ms, with the rounding carried
/// forward.
[[nodiscard]] std::string encodeGif(const std::vector<Image>& frames, const InkColours& colours,
                                    double secondsPerFrame);

} // namespace fauna
