#include "formats/png_decoding.h"

#include <bit>
#include <png.h>

namespace fauna {

bool isPng(std::string_view bytes) {
    return bytes.starts_with("\x89PNG");
}

Result<ArgbPicture> decodePng(std::string_view bytes, std::string_view remedyIfLarge) {
    constexpr std::size_t maxPixels = std::size_t{4096} * 4096;
    png_image header{};
    header.version = PNG_IMAGE_VERSION;
    const auto damaged = [&] {
        return failure("this PNG is damaged (" + std::string(header.message) + "); save it again");
    };
    if (png_image_begin_read_from_memory(&header, bytes.data(), bytes.size()) == 0)
        return damaged();
    if (std::size_t{header.width} * header.height > maxPixels) {
        png_image_free(&header);
        return failure("this picture is larger than 4096 x 4096 pixels; " + std::string(remedyIfLarge));
    }
    // libpng's formats name bytes, and a pixel here is a number.
    header.format = std::endian::native == std::endian::little ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB;
    header.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    ArgbPicture picture({0, 0, static_cast<int>(header.width), static_cast<int>(header.height)});
    if (png_image_finish_read(&header, nullptr, &picture[0], 0, nullptr) == 0)
        return damaged();
    return {std::move(picture)};
}

} // namespace fauna
