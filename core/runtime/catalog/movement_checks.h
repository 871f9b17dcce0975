#pragma once

#include "base/diagnostic.h"
#include "pack/species.h"

namespace fauna {

/// Reports a kit's list of ways of moving if it is empty, repeats one, or has `still` beside another.
void checkMoves(const Kit& kit, const Path& path, Diagnostics& problems);

/// Reports ways of moving that a species has and its kit lacks, and a usual one that is not its kit's.
void checkMoves(const Species& species, const Kit& kit, const Path& path, Diagnostics& problems);

} // namespace fauna
