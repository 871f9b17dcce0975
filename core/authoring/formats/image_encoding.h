#pragma once

#include "catalog/catalog.h"
#include "raster/image.h"

#include <functional>

namespace fauna {

/// A text chunk of a PNG.
struct PngText {
    std::string keyword;
    std::string text; ///< UTF-8.
};

/// An indexed PNG of the inks, and of one transparent entry after them if any pixel is clear.
[[nodiscard]] std::string encodePng(const Image& image, const InkColours& colours,
                                    std::optional<PngText> text = {});

/// The text under a keyword. Nothing if there is none, or the bytes are not a sound PNG.
[[nodiscard]] std::optional<std::string> textInPng(std::string_view bytes, std::string_view keyword);

/// The longest that a GIF can show one frame.
inline constexpr double longestGifFrameSeconds = 655;

/// Opaque frames of one size.
struct Film {
    std::vector<Image> frames;
    InkColours colours;
    double secondsPerFrame = 1;
};

/// A GIF that repeats, with each frame enlarged `scale` times as it is written. Delays are in
/// steps of 10 ms, with the rounding carried forward. It asks `goesOn` before each frame but the first, and
/// ends the GIF there if it is told false.
[[nodiscard]] std::string encodeGif(const Film& film, int scale,
                                    const std::function<bool(int frame)>& goesOn);

} // namespace fauna
