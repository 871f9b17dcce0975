#pragma once

#include "load/source.h"

namespace fauna {

/// The files that would hold `pack`, made by patching those of `saved`. It touches no disk.
///
/// An entity that has not changed keeps its very file. Every patched file is read back and must equal
/// its entity. A value that could not be read stays as written, unless it changed or is at `overwritten`.
[[nodiscard]] Result<PackSource> patchSource(const PackSource& saved, const Pack& pack,
                                             const Path& overwritten = {});

} // namespace fauna
