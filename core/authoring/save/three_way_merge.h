#pragma once

#include "pack/entity.h"

namespace fauna {

/// Whose value is kept where both have changed the same thing.
enum class Winner { Mine, Theirs };

/// Gives `mine` the changes that lead from `base` to `theirs`, in the listed entities. It gives the paths,
/// from the pack's root, of the values that both have changed differently, which take the winner's version.
///
/// Fields are merged one by one, and so are the rows of a list of records, such as a spawn table. Any other
/// list is one value.
std::vector<Path> mergeChanges(Pack& mine, const Pack& base, const Pack& theirs,
                               const std::vector<EntityRef>& entities, Winner winner);

} // namespace fauna
