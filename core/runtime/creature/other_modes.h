#pragma once

#include "creature/rig.h"

// A kit is drawn in its usual way of moving. Each of its other ways is a pose with that way's name, such as
// `swim`. An artist may draw that pose; the functions here supply whatever the artist has left out.
namespace fauna {

/// The way of moving that a body has when it is that far into each pose.
[[nodiscard]] Movement modeIn(const Kit& kit, const IdMap<double>& poses);

/// Adds the `perch` pose for a flier that walks or swims, if its kit has no pose of its own for that.
void foldWingsToLand(const Kit& kit, IdMap<double>& poses);

/// Levels an upright trunk and trails the legs to fly or swim, and sets the draught of a body that floats.
void takeOtherModes(Rig& rig, const IdMap<double>& poses);

} // namespace fauna
