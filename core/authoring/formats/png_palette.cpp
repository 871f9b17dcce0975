#include "formats/png_palette.h"

#include <array>
#include <png.h>
#include <set>

namespace fauna {

Result<PaletteFile> readSwatchFile(std::string_view bytes) {
    constexpr std::size_t maxColours = 256, maxPixels = std::size_t{4096} * 4096;
    png_image header{};
    header.version = PNG_IMAGE_VERSION;
    const auto damaged = [&] {
        return failure("this PNG is damaged (" + std::string(header.message) + "); save it again");
    };
    if (png_image_begin_read_from_memory(&header, bytes.data(), bytes.size()) == 0)
        return damaged();
    if (std::size_t{header.width} * header.height > maxPixels) {
        png_image_free(&header);
        return failure("this picture is larger than 4096 x 4096 pixels; crop it to its swatches");
    }
    header.format = PNG_FORMAT_RGBA;
    header.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    std::vector<std::array<std::uint8_t, 4>> pixels(std::size_t{header.width} * header.height);
    if (png_image_finish_read(&header, nullptr, pixels.data(), 0, nullptr) == 0)
        return damaged();

    PaletteFile file{"png", {}, {}};
    std::set<std::uint32_t> seen;
    for (const auto& [red, green, blue, alpha] : pixels) {
        const Colour colour{static_cast<std::uint32_t>(red << 16 | green << 8 | blue)};
        if (alpha > 0 && seen.insert(colour.rgb).second)
            file.entries.push_back({colour, alpha});
        if (seen.size() > maxColours)
            return failure("this picture has more than 256 colours; give flat swatches, with no smoothing");
    }
    if (file.entries.empty())
        return failure("this picture is wholly transparent; give it some opaque swatches");
    return {std::move(file), {}};
}

} // namespace fauna
