#include "raster/image.h"

#include "raster/shapes.h"

namespace fauna {

void blit(Image& target, const Image& source, Pixel offset) {
    forEachPixel(source.box().moved(offset).clippedTo(target.box()), [&](Pixel at) {
        if (const std::uint8_t ink = source[at - offset]; ink != clear)
            target[at] = ink;
    });
}

Box inkedBox(const Image& image) {
    Box box;
    forEachPixel(image.box(), [&](Pixel at) {
        if (image[at] != clear)
            box = box.unitedWith({at.x, at.y, at.x + 1, at.y + 1});
    });
    return box;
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
