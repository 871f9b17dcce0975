#pragma once

#include "analysis/colour_vision.h"
#include "render/sprite.h"

namespace fauna {

/// An animal as the world draws it, on the ground where it would be met.
struct AnimalOnGround {
    Image ground, animal; ///< Both round the ground point. The animal's box lies within the ground's.
    PalettePlan palette;

    /// The animal on its ground, or for a silhouette on nothing.
    [[nodiscard]] Image picture(Vision vision) const;
};

/// The ground is the biome's commonest of the species' habitat or, failing that, its commonest land.
[[nodiscard]] TerrainIndex groundFor(const SpeciesPlan& species, const BiomePlan& biome);

[[nodiscard]] AnimalOnGround animalOnGround(const Catalog& catalog, const SpeciesPlan& species,
                                            const Specimen& specimen, const BiomePlan& biome, Season season);

struct Legibility {
    double contrast = 0; ///< The mean `contrastOf` each of its pixels with the ground that the pixel hides.
    double lost = 0;     ///< The share of its pixels that can hardly be told from that ground.
};

/// Two colours closer than this are hard to tell apart in a few pixels.
inline constexpr double faintContrast = 8;

[[nodiscard]] Legibility legibilityOf(const AnimalOnGround& picture, Period period,
                                      Vision vision = Vision::Normal);

/// The mean contrast between two animals, standing on the same spot, over the pixels that either covers.
[[nodiscard]] double differenceOf(const AnimalOnGround& a, const AnimalOnGround& b,
                                  Vision vision = Vision::Normal);

} // namespace fauna
