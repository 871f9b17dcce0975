#pragma once

#include "edits/value_edits.h"
#include "modelling/kit_edits.h"

// A designer's edit of one field, with all that follows from it. The inspector and `faunakit set` both go
// through these, so they cannot differ.
namespace fauna {

/// As `setValue`. Marking a part as the mouth of a one-bone walker also gives it a head to reach with, a part
/// that is put on a limb's tip goes there, and a species starts to hunt what it is given to eat.
bool editField(Pack& pack, const EntityRef& entity, const Path& path, Tree value);

/// As `removeValue`. Removing a species' prey also drops the rates that biomes give to that hunt.
void clearField(Pack& pack, const EntityRef& entity, const Path& path);

// While a gene or a pose is being recorded, a kit's field that it can change shows its value with that added,
// and an edit goes to the gene or pose alone. `kit` is the entity's tree.

/// Where a field's change is recorded; empty if nothing is being recorded, or the field cannot be morphed.
[[nodiscard]] Path morphPathOf(const Path& field, const MorphTarget& recording);
// These two need a field that has such a path.
[[nodiscard]] Tree recordedValue(const Tree& kit, const Path& field, const MorphTarget& recording);
void recordValue(Pack& pack, const EntityRef& kit, const Path& field, const Tree& value,
                 const MorphTarget& recording);

/// What an empty list of choices stands for: a part's capabilities by its shape, a species' ways of moving by
/// its kit, or a spawn row's hours and seasons by its species. Nothing for any other value.
[[nodiscard]] std::optional<Tree> impliedChoices(const Pack& pack, const EntityRef& entity, const Path& path);

} // namespace fauna
