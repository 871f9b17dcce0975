#pragma once

#include "catalog/catalog.h"

namespace fauna {

/// A coat from nature. It only sets ordinary keys of a species, so every part of it can be changed
/// afterwards.
enum class Scheme { Countershading, WarningBands, WarningSpots, Camouflage };

/// `flank` is the ramp that the species' flank has now.
void applyScheme(Species& species, Scheme scheme, const std::string& flank, const PalettePlan& palette);

} // namespace fauna
