#pragma once

#include "pack/pack.h"
#include "save/files.h"

namespace fauna {

/// Writes a static site that plays the pack. Other files in the folder stay.
[[nodiscard]] Diagnostics writeSite(const Pack& pack, const FilePath& folder);

} // namespace fauna
