#include "render/touch_ups.h"

#include "render/sprite.h"

namespace fauna {

Image touchedUp(const Image& sprite, double scale, const TouchUp& touchUp, const PalettePlan& palette) {
    const double ratio = scale / touchUp.scale;
    const auto scaled = [ratio](int at) { return roundToInt(at * ratio); };
    Image canvas(maxSpriteBox.unitedWith(sprite.box()), clear);
    blit(canvas, sprite);
    for (int row = 0; row < countOf(touchUp.rows); ++row)
        for (int column = 0; column < std::min(countOf(touchUp.rows[row]), 2 * maxSpriteBox.width());
             ++column) {
            const char letter = touchUp.rows[row][column];
            const std::size_t ink = TouchUp::inkLetters.find(letter);
            if (letter != TouchUp::erased && ink >= touchUp.inks.size())
                continue;
            const std::uint8_t paint = letter == TouchUp::erased
                                           ? clear
                                           : static_cast<std::uint8_t>(palette.inkNamed(touchUp.inks[ink]));
            // A pixel never shrinks to nothing.
            const Pixel own{touchUp.left + column, touchUp.top + row}, first{scaled(own.x), scaled(own.y)};
            const Box covered{first.x, first.y, std::max(scaled(own.x + 1), first.x + 1),
                              std::max(scaled(own.y + 1), first.y + 1)};
            forEachPixel(covered.clippedTo(canvas.box()), [&](Pixel at) { canvas[at] = paint; });
        }
    return trimmed(canvas, canvas.box());
}

} // namespace fauna
