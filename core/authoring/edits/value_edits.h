#pragma once

#include "pack/entity.h"

// Reading and changing an entity's values by path, as in {"spawns", "0", "weight"}. The pack must have the
// entity, and the path must name a field: check one that comes from a user with `namesField` first.
namespace fauna {

/// Whether the section's field tables have a field at `path`. Any list position or map key will do.
[[nodiscard]] bool namesField(Section section, const Path& path);

/// Sets a typed value, making whatever leads to it. Gives false, and changes nothing, if a list on the way is
/// too short; the position just past its end adds an item.
bool setValue(Pack& pack, const EntityRef& entity, const Path& path, Tree value);

/// Returns a field to its default, or removes an item of a list or map if it is there.
void removeValue(Pack& pack, const EntityRef& entity, const Path& path);

/// The value, or the default that stands in for it; nothing if a list or map on the way lacks the item.
[[nodiscard]] std::optional<Tree> getValue(const Pack& pack, const EntityRef& entity, const Path& path);

} // namespace fauna
