#include "formats/image_encoding.h"

#include <cgif.h>
#include <png.h>

#include <cassert>
#include <stdexcept>

namespace fauna {
namespace {

/// libpng's state for one picture.
class PngSession {
public:
    enum class Mode { Read, Write };

    explicit PngSession(Mode mode)
        : m_mode(mode), m_png((mode == Mode::Read ? png_create_read_struct : png_create_write_struct)(
                            PNG_LIBPNG_VER_STRING, nullptr, stop, ignore)),
          m_info(png_create_info_struct(m_png)) {
        if (m_info == nullptr)
            throw std::bad_alloc();
    }
    PngSession(const PngSession&) = delete;
    PngSession& operator=(const PngSession&) = delete;
    ~PngSession() {
        if (m_mode == Mode::Read)
            png_destroy_read_struct(&m_png, &m_info, nullptr);
        else
            png_destroy_write_struct(&m_png, &m_info);
    }

    /// Gives false if libpng meets an error. It then leaves `work` by a long jump, so `work` must hold
    /// nothing that has a destructor.
    template <class Work> [[nodiscard]] bool attempt(const Work& work) {
        // NOLINTNEXTLINE(modernize-avoid-setjmp-longjmp): libpng reports errors no other way.
        if (setjmp(png_jmpbuf(m_png)) != 0)
            return false;
        work(m_png, m_info);
        return true;
    }

private:
    static void stop(png_structp png, png_const_charp /*message*/) { png_longjmp(png, 1); }
    static void ignore(png_structp /*png*/, png_const_charp /*message*/) {}

    Mode m_mode;
    png_structp m_png;
    png_infop m_info;
};

void appendToString(png_structp png, png_bytep data, std::size_t size) {
    static_cast<std::string*>(png_get_io_ptr(png))->append(data, data + size);
}

void takeFromView(png_structp png, png_bytep data, std::size_t size) {
    std::string_view& rest = *static_cast<std::string_view*>(png_get_io_ptr(png));
    if (size > rest.size())
        png_error(png, "the file is cut short");
    std::copy_n(rest.begin(), size, data);
    rest.remove_prefix(size);
}

/// Among the chunks that have been read so far; null if it is not there.
const char* findPngText(png_structp png, png_infop info, std::string_view keyword) {
    png_textp texts = nullptr;
    const int count = png_get_text(png, info, &texts, nullptr);
    for (int i = 0; i < count; ++i)
        if (texts[i].key == keyword)
            return texts[i].text;
    return nullptr;
}

} // namespace

std::string encodePng(const Image& image, const InkColours& colours, std::optional<PngText> text) {
    std::vector<png_color> table;
    for (const Colour colour : colours)
        table.push_back({colour.red(), colour.green(), colour.blue()});
    std::vector<png_byte> alphas(table.size(), 255);
    const bool hasClear = std::ranges::find(image.cells(), clear) != image.cells().end();
    if (hasClear) {
        table.push_back({});
        alphas.push_back(0);
    }
    const int bitsPerPixel = table.size() <= 16 ? 4 : 8;
    std::vector<std::uint8_t> pixels = image.cells();
    std::ranges::replace(pixels, clear, static_cast<std::uint8_t>(colours.size()));

    std::string bytes;
    const bool isWritten = PngSession(PngSession::Mode::Write).attempt([&](png_structp png, png_infop info) {
        const auto width = static_cast<png_uint_32>(image.box().width());
        const auto height = static_cast<png_uint_32>(image.box().height());
        png_set_write_fn(png, &bytes, appendToString, [](png_structp /*png*/) {});
        png_set_IHDR(png, info, width, height, bitsPerPixel, PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE,
                     PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        png_set_sRGB(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
        png_set_PLTE(png, info, table.data(), countOf(table));
        if (hasClear)
            png_set_tRNS(png, info, alphas.data(), countOf(alphas), nullptr);
        if (text) {
            png_text chunk{};
            chunk.compression = PNG_ITXT_COMPRESSION_NONE;
            chunk.key = text->keyword.data();
            chunk.text = text->text.data();
            png_set_text(png, info, &chunk, 1);
        }
        png_write_info(png, info);
        png_set_packing(png);
        for (std::size_t row = 0; row < height; ++row)
            png_write_row(png, &pixels[row * width]);
        png_write_end(png, nullptr);
    });
    if (!isWritten)
        throw std::runtime_error("cannot make the PNG");
    return bytes;
}

std::optional<std::string> textInPng(std::string_view bytes, std::string_view keyword) {
    constexpr std::size_t maxPixelsToSkip = std::size_t{1} << 26;
    const char* found = nullptr;
    PngSession session(PngSession::Mode::Read);
    const bool isSound = session.attempt([&](png_structp png, png_infop info) {
        png_set_read_fn(png, &bytes, takeFromView);
        png_read_info(png, info);
        found = findPngText(png, info, keyword);
        const std::size_t height = png_get_image_height(png, info);
        if (found != nullptr || height * png_get_image_width(png, info) > maxPixelsToSkip)
            return;
        // Some editors move text to after the pixels.
        for (std::size_t rows = height * png_set_interlace_handling(png); rows > 0; --rows)
            png_read_row(png, nullptr, nullptr);
        png_read_end(png, info);
        found = findPngText(png, info, keyword);
    });
    return isSound && found != nullptr ? std::optional<std::string>(found) : std::nullopt;
}

std::string encodeGif(const Film& film, int scale, const std::function<bool(int frame)>& goesOn) {
    const std::vector<Image>& frames = film.frames;
    assert(film.secondsPerFrame <= longestGifFrameSeconds);
    std::vector<std::uint8_t> table;
    for (const Colour colour : film.colours)
        table.insert(table.end(), {colour.red(), colour.green(), colour.blue()});

    // One more entry stands for pixels that a frame leaves as they were. Some readers refuse one past the
    // table.
    table.resize(table.size() + 3);

    std::string bytes;
    CGIF_Config config{};
    config.pGlobalPalette = table.data();
    config.numGlobalPaletteEntries = static_cast<std::uint16_t>(table.size() / 3);
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.width = static_cast<std::uint16_t>(frames.front().box().width() * scale);
    config.height = static_cast<std::uint16_t>(frames.front().box().height() * scale);
    config.pContext = &bytes;
    config.pWriteFn = [](void* context, const std::uint8_t* data, std::size_t size) {
        static_cast<std::string*>(context)->append(data, data + size);
        return 0;
    };
    CGIF* gif = cgif_newgif(&config);
    if (gif == nullptr)
        throw std::runtime_error("cannot start the GIF");

    const auto hundredthsAt = [&](int frame) { return roundToInt(frame * film.secondsPerFrame * 100); };
    for (int i = 0; i < countOf(frames) && (i == 0 || goesOn(i)); ++i) {
        std::vector<std::uint8_t> pixels = enlarged(frames[i], scale).cells();
        assert(std::ranges::find(pixels, clear) == pixels.end());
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
