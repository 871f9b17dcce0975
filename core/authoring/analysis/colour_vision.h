#pragma once

#include "catalog/palette_plan.h"
#include "raster/image.h"

namespace fauna {

/// A way of seeing. The last three lack red, green or blue cones.
enum class Vision { Normal, Greyscale, Silhouette, Protanopia, Deuteranopia, Tritanopia };
inline constexpr std::array<std::string_view, 6> visionNames{"normal",     "greyscale",    "silhouette",
                                                             "protanopia", "deuteranopia", "tritanopia"};
constexpr const auto& names(Tag<Vision>) {
    return visionNames;
}

/// For a silhouette, the outline is black and every other ink is white.
[[nodiscard]] InkColours seenWith(InkColours colours, Vision vision);

/// A sprite wholly in the outline's ink.
[[nodiscard]] Image silhouetteOf(Image sprite);

/// The distance in Oklab: 0 for the same colour, 100 from black to white.
[[nodiscard]] double contrastOf(Colour a, Colour b);

} // namespace fauna
