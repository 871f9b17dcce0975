#pragma once

#include "formats/json_reader.h"
#include "formats/palette_file.h"

// Palettes as JSON: Lospec's list of hexadecimal colours, and Pixelorama's list of swatches.
namespace fauna {

[[nodiscard]] bool looksLikeJsonPalette(const Tree& root);

/// `root` is the parsed `text`, and must look like a palette.
[[nodiscard]] Result<PaletteFile> readJsonPalette(std::string_view text, const Tree& root);

} // namespace fauna
