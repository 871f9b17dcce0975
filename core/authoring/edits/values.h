#pragma once

#include "pack/entity.h"

// Edits by path. A path starts inside the entity: {"spawns", "0", "weight"}. The pack must have the entity.
namespace fauna {

/// Sets a typed value, making whatever leads to it. Gives false, and changes nothing, if the path leads
/// nowhere.
bool setValue(Pack& pack, const EntityRef& entity, const Path& path, Tree value);

/// Returns a field to its default, or removes an item of a list or map.
void removeValue(Pack& pack, const EntityRef& entity, const Path& path);

/// The value, or the default that stands in for it; nothing if the path leads nowhere.
[[nodiscard]] std::optional<Tree> getValue(const Pack& pack, const EntityRef& entity, const Path& path);

} // namespace fauna
