#pragma once

#include "edits/value_edits.h"

// A designer's edit of one field, with all that follows from it. The inspector and `faunakit set` both go
// through these, so they cannot differ.
namespace fauna {

/// As `setValue`. Marking a part as the mouth of a one-bone walker also gives it a head to reach with.
bool editField(Pack& pack, const EntityRef& entity, const Path& path, Tree value);

/// As `removeValue`. Removing a species' prey also drops the rates that biomes give to that hunt.
void clearField(Pack& pack, const EntityRef& entity, const Path& path);

} // namespace fauna
