#include "formats/pixel_font.h"

#include "base/text.h"

#include <array>

namespace fauna {

void drawText(Image& image, Pixel corner, std::string_view text, std::uint8_t ink) {
    constexpr std::string_view letters = "0123456789abcdefghijklmnopqrstuvwxyz,.-";
    // Each octal digit is a row of three pixels.
    constexpr std::array<int, letters.size()> shapes{
        075557, 026227, 071747, 071317, 055711, 074717, 074757, 071222, 075757, 075717,
        025755, 065656, 034443, 065556, 074647, 074644, 034553, 055755, 072227, 011152,
        055655, 044447, 057755, 065555, 025552, 065644, 025563, 065655, 034216, 072222,
        055557, 055552, 055775, 055255, 055222, 071247, 000024, 000002, 000700};
    for (const char letter : lowered(text)) {
        if (const std::size_t index = letters.find(letter); index < shapes.size())
            forEachPixel({0, 0, 3, letterHeight}, [&](Pixel at) {
                if ((shapes[index] >> (14 - 3 * at.y - at.x) & 1) != 0 && image.box().contains(corner + at))
                    image[corner + at] = ink;
            });
        corner.x += letterWidth;
    }
}

} // namespace fauna
