#pragma once

#include "formats/palette_file.h"

namespace fauna {

/// The colours of a PNG, in reading order, each once. A picture with more than 256 is no swatch, and is
/// refused.
[[nodiscard]] Result<PaletteFile> readSwatchFile(std::string_view bytes);

} // namespace fauna
