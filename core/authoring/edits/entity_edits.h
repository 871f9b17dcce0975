#pragma once

#include "pack/entity.h"

// Edits to whole entities. The pack must have the entity, and it must not be the settings.
namespace fauna {

/// The other entities that name this one.
[[nodiscard]] std::vector<EntityRef> usersOf(const Pack& pack, const EntityRef& entity);

/// The entities that this one names, but for the standard terrains, which every pack has. It may lack the
/// others.
[[nodiscard]] std::vector<EntityRef> namedBy(const Pack& pack, const EntityRef& entity);

/// Erases an entity, and makes whatever named it name `heir`, another of its section, instead.
void replaceEntity(Pack& pack, const EntityRef& entity, const std::string& heir);

/// Erases an entity with every row, entry and setting that names it. A species cannot do without its kit, so
/// it goes too. The pack need not have the entity.
void eraseWithUses(Pack& pack, const EntityRef& entity);

/// Why `id` cannot be a new id in the section; empty if it can.
/// A rename gives the `oldId`, so that it may change letter case alone.
[[nodiscard]] std::string refusalOfId(const Pack& pack, Section section, const std::string& id,
                                      const std::string& oldId = {});

/// References follow, and no specimen changes. `id` must be one that `refusalOfId` allows.
void renameEntity(Pack& pack, const EntityRef& entity, const std::string& id);

/// The rename that a designer asks for. An entity that saved worlds refer to also notes its old id, so that
/// they still find it.
void renameKeepingSaves(Pack& pack, const EntityRef& entity, const std::string& id);

/// The copy has no former ids. `id` must be one that `refusalOfId` allows.
void duplicateEntity(Pack& pack, const EntityRef& entity, const std::string& id);

/// Gives a species a copy of its usual gait in place of it. It must have one.
void unshareGait(Pack& pack, const std::string& speciesId);

/// Copies an entity of `lender`, with all that it names. What `pack` has already is left alone.
void borrowEntity(Pack& pack, const Pack& lender, const EntityRef& entity);

} // namespace fauna
