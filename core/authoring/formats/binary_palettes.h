#pragma once

#include "formats/palette_file.h"

// Adobe's colour tables (.act), swatches (.aco) and swatch exchange files (.ase), and Microsoft's RIFF .pal.
namespace fauna {

/// 256 colours of three bytes each.
inline constexpr std::size_t colourTableBytes = 768;

/// A bare colour table has no mark of its own, so it needs a `name` that ends in .act.
[[nodiscard]] bool looksLikeBinaryPalette(const std::string& name, std::string_view bytes);

/// The bytes must look like one of these formats.
[[nodiscard]] Result<PaletteFile> readBinaryPalette(std::string_view bytes);

} // namespace fauna
