#pragma once

#include "base/colour.h"
#include "base/diagnostic.h"

namespace fauna {

/// A palette as another program wrote it.
struct PaletteFile {
    struct Entry {
        Colour colour;
        int alpha = 255;
    };

    std::string format;         ///< gpl, hex, paint.net, jasc or png.
    std::string name;           ///< Empty if the file gives none.
    std::vector<Entry> entries; ///< In file order, with duplicates, padding and transparent ones.
};

inline constexpr std::size_t mostPaletteColours = 4096;

/// Whether decoded text starts as one of the four formats does.
[[nodiscard]] bool looksLikePalette(std::string_view text);

[[nodiscard]] Result<PaletteFile> readPaletteFile(std::string_view text);

} // namespace fauna
