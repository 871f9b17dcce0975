#pragma once

#include "creature/posed_figure.h"

namespace fauna {

/// How feet meet the ground over one cycle.
struct Contacts {
    Interval<int> feetDown;
    double airborne = 0; ///< The share of the cycle with no foot down.
    int flights = 0;
};

[[nodiscard]] Contacts contactsOf(const Gait& gait, const Rig& rig);

/// The fewest and the most of the gait's frames that show any one foot on the ground.
[[nodiscard]] Interval<int> framesDown(const Gait& gait, const Rig& rig);

/// The furthest that a planted foot's pixel moves over ground that slides by at the body's stride.
[[nodiscard]] int slipOf(const Gait& gait, const Rig& rig, double stride, Facing facing = Facing::East);

} // namespace fauna
