#pragma once

#include "creature/rig.h"

// How a body stands, worked out from how it is drawn.
namespace fauna {

/// Numbers the feet as gaits do, measures the legs, and groups them by length.
void numberFeet(Rig& rig);

/// The height of the underside of all that is solid, legs and arms apart.
[[nodiscard]] double clearanceOf(const Rig& rig);

/// How much room a standing body takes, in pixels.
struct BodySize {
    double halfLength = 0; ///< From its ground point to its nose or its tail, whichever is further.
    double height = 0;
};

[[nodiscard]] BodySize sizeOf(const Rig& rig);

/// Lowers a body until its underside touches the ground.
void lieOnGround(Rig& rig);

/// Elastic similarity: at `massRatio` times the drawn mass, legs are massRatio^0.125 times as thick
/// for their length. Heavier legs also stand straighter.
void bearMass(Rig& rig, double massRatio);

} // namespace fauna
