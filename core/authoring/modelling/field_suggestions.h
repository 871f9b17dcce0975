#pragma once

#include "pack/entity.h"

// What an editor can offer for a field, so that nobody need remember names. Each field's FieldInfo says what
// it takes; these look that up in the pack.
namespace fauna {

/// The values that suit the text at `path`; empty if it is free text.
[[nodiscard]] Names valuesFor(const Pack& pack, const EntityRef& entity, const Path& path);

/// The keys that suit the map at `path`; empty if its keys are the author's own.
[[nodiscard]] Names keysFor(const Pack& pack, const EntityRef& entity, const Path& path);

/// Whether a field of `record` is worth showing: a ball has no use for a stamp, unless it already has one.
[[nodiscard]] bool isRelevant(const Tree& record, const Schema& recordSchema, const FieldInfo& field);

/// A sensible new item for the list or map at `path`, which holds `items` now.
[[nodiscard]] Tree newItemFor(const Pack& pack, const EntityRef& entity, const Path& path, const Tree& items,
                              const std::string& key);

} // namespace fauna
