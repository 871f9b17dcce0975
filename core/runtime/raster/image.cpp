#include "raster/image.h"

#include "raster/shapes.h"

namespace fauna {

void blit(Image& target, const Image& source, Pixel offset) {
    forEachPixel(source.box().moved(offset).clippedTo(target.box()), [&](Pixel at) {
        if (const std::uint8_t ink = source[at - offset]; ink != clear)
            target[at] = ink;
    });
}

Image trimmed(const Image& image, Box within) {
    Box box = within.clippedTo(image.box());
    const auto isClear = [&](Pixel from, int count, int step) {
        for (int index = image.indexOf(from); count > 0; --count, index += step)
            if (image[index] != clear)
                return false;
        return true;
    };
    while (!box.isEmpty() && isClear({box.left, box.top}, box.width(), 1))
        ++box.top;
    if (box.isEmpty())
        return {};
    while (isClear({box.left, box.bottom - 1}, box.width(), 1))
        --box.bottom;
    while (isClear({box.left, box.top}, box.height(), image.box().width()))
        ++box.left;
    while (isClear({box.right - 1, box.top}, box.height(), image.box().width()))
        --box.right;

    Image result(box);
    for (Pixel row{box.left, box.top}; row.y < box.bottom; ++row.y)
        std::copy_n(&image[row], box.width(), &result[row]);
    return result;
}

Image enlarged(const Image& image, int zoom) {
    const Box& box = image.box();
    Image result({0, 0, box.width() * zoom, box.height() * zoom});
    forEachPixel(result.box(), [&](Pixel at) {
        result[at] = image[{box.left + at.x / zoom, box.top + at.y / zoom}];
    });
    return result;
}

void drawOutline(Image& image, std::uint8_t ink) {
    const Image shape = image;
    forEachPixel(shape.box().grown(-1), [&](Pixel at) {
        for (const Pixel step : edgeSteps)
            if (shape[at] != clear && shape[at + step] == clear)
                image[at + step] = ink;
    });
}

} // namespace fauna
