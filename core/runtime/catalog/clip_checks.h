#pragma once

#include "base/diagnostic.h"
#include "pack/kit.h"

namespace fauna {

/// Reports keys that are out of order or name a missing pose, and keys and events that lie past their clip's
/// end. `path` leads to the kit.
void checkClips(const Kit& kit, const Path& path, Diagnostics& problems);

/// The ids that a key's `reach` may name: those of the kit's limbs and mouths, its options' included.
[[nodiscard]] Names limbNamesOf(const Kit& kit);

} // namespace fauna
