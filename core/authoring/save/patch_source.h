#pragma once

#include "load/pack_source.h"

namespace fauna {

/// Null if the source has no file for the entity.
[[nodiscard]] SourceFilePtr fileIn(const PackSource& source, const EntityRef& entity);

/// The text that a save of one of the pack's entities starts from: its own file, or the one that it was
/// renamed or copied from, under the name that it will have.
[[nodiscard]] SourceFilePtr fileBehind(const PackSource& saved, const Pack& pack, const EntityRef& entity);

/// The files that would hold `pack`, made by patching those of `saved`. It touches no disk.
///
/// An entity that has not changed keeps its very file. Every patched file is read back and must equal
/// its entity. A value that could not be read stays as written, unless it changed or is at `overwritten`.
[[nodiscard]] Result<PackSource> patchSource(const PackSource& saved, const Pack& pack,
                                             const Path& overwritten = {});

} // namespace fauna
