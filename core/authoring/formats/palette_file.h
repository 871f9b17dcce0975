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

    std::string format;         ///< Such as gpl, hex, paint.net, jasc or png.
    std::string name;           ///< Empty if the file gives none.
    std::vector<Entry> entries; ///< In file order, with duplicates, padding and transparent ones.
};

inline constexpr std::size_t maxPaletteColours = 4096;

/// Fails for a palette with no colours, or too many.
[[nodiscard]] Result<PaletteFile> withinColourLimits(PaletteFile file);

/// Nothing unless each channel is from 0 to 1.
[[nodiscard]] std::optional<Colour> colourOfFractions(double red, double green, double blue);

/// Whether decoded text starts as a GIMP, JASC or Paint.NET palette does, or lists colours in hexadecimal or
/// as three numbers each.
[[nodiscard]] bool looksLikePalette(std::string_view text);

[[nodiscard]] Result<PaletteFile> readPaletteFile(std::string_view text);

} // namespace fauna
