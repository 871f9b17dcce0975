#pragma once

#include "pack/entity.h"

namespace fauna {

enum class Size { WithinLimits, OverLimits };

/// Reports what an entity's field table alone can tell: values out of range, too many items,
/// missing required keys, and references to entities that the pack lacks.
Size checkFields(const Pack& pack, const EntityRef& entity, Diagnostics& problems);

} // namespace fauna
