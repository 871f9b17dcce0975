#pragma once

#include "catalog/catalog.h"
#include "raster/image.h"

namespace fauna {

/// The frame that a touch-up lies on, with or without the species' touch-ups; nothing if the species no
/// longer has that pin, clip or frame.
[[nodiscard]] std::optional<Image> frameUnder(const SpeciesPlan& species, const TouchUp& touchUp,
                                              const PalettePlan& palette);
[[nodiscard]] std::optional<Image> frameWith(const SpeciesPlan& species, const TouchUp& touchUp,
                                             const PalettePlan& palette);

/// What `TouchUp::paintedOver` would be now; empty if the frame has gone. No edit of a palette changes it.
[[nodiscard]] std::string fingerprintUnder(const Catalog& catalog, const SpeciesPlan& species,
                                           const TouchUp& touchUp);

/// What is wrong with a touch-up, with the remedy; empty if nothing is.
[[nodiscard]] std::string faultOf(const Catalog& catalog, const SpeciesPlan& species, const TouchUp& touchUp);

/// A warning for each touch-up that has a fault. None is ever dropped.
[[nodiscard]] Diagnostics adviceOnTouchUps(const Catalog& catalog, const SpeciesPlan& species);

} // namespace fauna
