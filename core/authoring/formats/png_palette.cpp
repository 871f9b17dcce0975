#include "formats/png_palette.h"

#include "formats/png_decoding.h"

#include <set>

namespace fauna {

Result<PaletteFile> readSwatchFile(std::string_view bytes) {
    constexpr std::size_t maxColours = 256;
    const Result<ArgbPicture> picture = decodePng(bytes, "crop it to its swatches");
    if (!picture)
        return Failure{picture.problems};

    PaletteFile file{"png", {}, {}};
    std::set<std::uint32_t> seen;
    for (const std::uint32_t pixel : picture->cells()) {
        const Colour colour{pixel & 0xffffff};
        if (alphaOf(pixel) > 0 && seen.insert(colour.rgb).second)
            file.entries.push_back({colour, alphaOf(pixel)});
        if (seen.size() > maxColours)
            return failure("this picture has more than 256 colours; give flat swatches, with no smoothing");
    }
    if (file.entries.empty())
        return failure("this picture is wholly transparent; give it some opaque swatches");
    return {std::move(file), {}};
}

} // namespace fauna
