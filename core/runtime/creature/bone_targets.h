#pragma once

#include "creature/rig.h"

namespace fauna {

/// Moves a rig as a key asks: `applyTargets` for what fits any body, and around it the key's `bones` and
/// `reach`, which name the kit's own. The rig must have taken the key's poses already.
void applyKey(Rig& rig, const ClipKey& key);

/// The point that a key's `reach` moves: the end of a limb, or the front of any other mouth.
[[nodiscard]] const RigPoint& tipOf(const Rig& rig, const RigPart& part);

} // namespace fauna
