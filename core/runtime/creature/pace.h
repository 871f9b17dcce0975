#pragma once

#include "catalog/catalog.h"

// Animals of any size change gait at about the same Froude number (Alexander 1976).
namespace fauna {

/// In metres.
[[nodiscard]] double hipHeightOf(const Species& species);

/// In metres and seconds.
[[nodiscard]] double froudeNumber(double speed, double hipHeight);
[[nodiscard]] double speedAtFroude(double froude, double hipHeight);

/// By default, no animal runs slower than this many times its usual speed.
inline constexpr double minSprint = 1.4;

/// One way of getting along.
struct Pace {
    int gait = 0;       ///< In SpeciesPlan::gaits.
    double stride = 0;  ///< Leg lengths in a cycle.
    double cadence = 0; ///< Cycles in a second.
};

/// A gait at its own cadence or, if it has none, at a speed a little past where it starts.
[[nodiscard]] Pace defaultPace(const SpeciesPlan& species, int gait = 0);

/// The speed of its usual pace, in m/s. It is always positive.
[[nodiscard]] double defaultSpeedOf(const SpeciesPlan& species);
/// A species' top speed as a multiple of its usual one, if it states none. A walker's is a gallop.
[[nodiscard]] double naturalSprint(const SpeciesPlan& species);
/// At its top speed.
[[nodiscard]] Pace runningPace(const SpeciesPlan& species);

/// At `speed` m/s, which must be positive: of the gaits for its usual way of moving, the one that starts
/// last, with the stride and cadence that keep up.
[[nodiscard]] Pace paceAt(const SpeciesPlan& species, double speed);

} // namespace fauna
