#pragma once

#include "creature/rig.h"

namespace fauna {

/// The inks of one specimen in one palette. They suit its rig in any stance.
struct SpecimenInks {
    std::vector<Ramp> ramps; ///< By Material.
    /// What a bare line of each ink is drawn in: one too close in value to the ground turns dark.
    std::vector<Ink> lineInks = {};
};

[[nodiscard]] SpecimenInks inksFor(const Rig& rig, const PalettePlan& palette);

} // namespace fauna
