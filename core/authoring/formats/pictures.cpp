#include "formats/pictures.h"

#include <cgif.h>
#include <png.h>

#include <stdexcept>

namespace fauna {

std::string encodePng(const Image& image, const InkColours& colours) {
    std::vector<std::uint8_t> table;
    for (const Colour colour : colours)
        table.insert(table.end(), {colour.red(), colour.green(), colour.blue(), 255});
    if (std::find(image.cells().begin(), image.cells().end(), clear) != image.cells().end())
        table.insert(table.end(), 4, 0);

    png_image header{};
    header.version = PNG_IMAGE_VERSION;
    header.width = static_cast<png_uint_32>(image.box().width());
    header.height = static_cast<png_uint_32>(image.box().height());
    header.format = PNG_FORMAT_RGBA_COLORMAP;
    header.colormap_entries = static_cast<png_uint_32>(table.size() / 4);

    png_alloc_size_t size = 0;
    const auto write = [&](void* memory) {
        if (png_image_write_to_memory(&header, memory, &size, 0, image.cells().data(), 0, table.data()) == 0)
            throw std::runtime_error(std::string("cannot make the PNG: ") + header.message);
    };
    write(nullptr);
    std::string bytes(size, '\0');
    write(bytes.data());
    return bytes;
}

std::string encodeGif(const std::vector<Image>& frames, const InkColours& colours, double secondsPerFrame) {
    std::vector<std::uint8_t> table;
    for (const Colour colour : colours)
        table.insert(table.end(), {colour.red(), colour.green(), colour.blue()});

    // A ninth entry stands for pixels that a frame leaves as they were. Some readers refuse one past the
    // table.
    table.resize(table.size() + 3);

    std::string bytes;
    CGIF_Config config{};
    config.pGlobalPalette = table.data();
    config.numGlobalPaletteEntries = static_cast<std::uint16_t>(table.size() / 3);
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.width = static_cast<std::uint16_t>(frames.front().box().width());
    config.height = static_cast<std::uint16_t>(frames.front().box().height());
    config.pContext = &bytes;
    config.pWriteFn = [](void* context, const std::uint8_t* data, std::size_t size) {
        static_cast<std::string*>(context)->append(data, data + size);
        return 0;
    };
    CGIF* gif = cgif_newgif(&config);
    if (gif == nullptr)
        throw std::runtime_error("cannot start the GIF");

    const auto hundredthsAt = [&](int frame) { return roundToInt(frame * secondsPerFrame * 100); };
    for (int i = 0; i < countOf(frames); ++i) {
        std::vector<std::uint8_t> pixels = frames[i].cells();
        CGIF_FrameConfig frame{};
        frame.pImageData = pixels.data();
        frame.delay = static_cast<std::uint16_t>(hundredthsAt(i + 1) - hundredthsAt(i));
        frame.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
        cgif_addframe(gif, &frame);
    }
    if (cgif_close(gif) != CGIF_OK)
        throw std::runtime_error("cannot make the GIF");
    return bytes;
}

} // namespace fauna
