#pragma once

#include "creature/body_map.h"

// These add parts to a rig, so references to its parts do not outlive a call. `amount` is from 0 to 1.
namespace fauna {

/// Opens a mouth of any shape. A muzzle or a bill parts into two jaws, a ball drops a chin, and a pair of
/// fangs spreads. All but the thinnest show a dark inside.
void openMouth(Rig& rig, const BodyMap& map, double amount);

/// Parts a tube into two jaws, which are hinged at its point `hinge`. `isSideways` parts them to left and
/// right.
void partJaws(Rig& rig, int part, int hinge, double amount, bool isSideways);

} // namespace fauna
