#pragma once

#include "creature/facing.h"
#include "creature/specimen.h"

#include <atomic>

namespace fauna {

/// Something wrong with how a species is drawn.
struct HealthFinding {
    enum class Kind { Clipped, Detached, Hidden, NoEye, OutOfReach, Slips };

    Kind kind = Kind::Clipped;
    Path part;         ///< In the kit: a part, or an action among its poses; empty if none is to blame.
    Specimen specimen; ///< The first that shows it.
    Facing facing = Facing::East;
    std::string pose;  ///< Or the clip; empty if it stands or moves.
    int specimens = 0; ///< How many show it.
    std::string message;
};

struct HealthCheck {
    Seed firstSeed = 1;
    int seeds = 48;
    bool geneExtremes = true; ///< Also tries each gene at both ends of its range.
    double scale = 1;
    bool clips = true; ///< Also draws every frame of every keyed clip.
};

/// Draws every facing, frame and pose of many specimens. Gives one finding for each kind of fault and part.
/// A specimen is not examined past its first clipped sprite.
[[nodiscard]] std::vector<HealthFinding> checkHealth(const SpeciesPlan& species, const PalettePlan& palette,
                                                     const HealthCheck& check,
                                                     const std::atomic_bool& cancelled = false);

/// How many of the seeds from 1 reach an action's target.
[[nodiscard]] int seedsThatReach(const SpeciesPlan& species, std::string_view action, int seeds);

/// The most shapes that one specimen can have: a mirrored part counts twice, and a slot as its largest
/// option.
[[nodiscard]] int complexityOf(const Kit& kit);

} // namespace fauna
