#pragma once

#include "creature/rig.h"

namespace fauna {

/// The pose that opens a kit's mouth, if its artist has drawn one.
inline constexpr std::string_view gapePose = "gape";

/// Moves a rig as a key's targets ask. The rig must have taken the key's poses already. It may gain parts
/// after its own, such as a lower jaw.
void applyTargets(Rig& rig, const ClipKey& key);

} // namespace fauna
