#include "modelling/touch_up_edits.h"

#include "render/sprite.h"

#include <map>

namespace fauna {
namespace {

/// By row and then column, without the pixels that are unchanged.
using TouchedPixels = std::map<std::pair<int, int>, TouchedPixel>;

TouchedPixels pixelsOf(const TouchUp& touchUp) {
    TouchedPixels pixels;
    for (int row = 0; row < countOf(touchUp.rows); ++row)
        for (int column = 0; column < countOf(touchUp.rows[row]); ++column) {
            const Pixel at{touchUp.left + column, touchUp.top + row};
            const char letter = touchUp.rows[row][column];
            if (letter == TouchUp::erased)
                pixels[{at.y, at.x}] = {at, TouchedPixel::Kind::Erased};
            else if (const std::size_t ink = TouchUp::inkLetters.find(letter); ink < touchUp.inks.size())
                pixels[{at.y, at.x}] = {at, TouchedPixel::Kind::Painted, touchUp.inks[ink]};
        }
    return pixels;
}

void setPixels(TouchUp& touchUp, const TouchedPixels& pixels) {
    Box box = Box{0, 0, 1, 1}.moved(pixels.begin()->second.at);
    for (const auto& entry : pixels)
        box = box.unitedWith(Box{0, 0, 1, 1}.moved(entry.second.at));
    touchUp.left = box.left;
    touchUp.top = box.top;
    touchUp.inks.clear();
    touchUp.rows.assign(box.height(), std::string(box.width(), TouchUp::unchanged));
    for (const auto& [place, pixel] : pixels) {
        char& letter = touchUp.rows[pixel.at.y - box.top][pixel.at.x - box.left];
        if (pixel.kind == TouchedPixel::Kind::Erased) {
            letter = TouchUp::erased;
            continue;
        }
        if (indexOf(touchUp.inks, pixel.ink) < 0 && touchUp.inks.size() < TouchUp::inkLetters.size())
            touchUp.inks.push_back(pixel.ink);
        if (const int ink = indexOf(touchUp.inks, pixel.ink); ink >= 0)
            letter = TouchUp::inkLetters[ink];
    }
}

} // namespace

int findTouchUp(const Species& species, const TouchUp& frame) {
    const auto placeOf = [](const TouchUp& own) {
        return std::tie(own.pin, own.clip, own.facing, own.frame, own.scale);
    };
    const auto found = std::ranges::find(species.touchUps, placeOf(frame), placeOf);
    return found != species.touchUps.end() ? static_cast<int>(found - species.touchUps.begin()) : -1;
}

void touchUp(Species& species, const TouchUp& frame, const std::vector<TouchedPixel>& pixels) {
    if (findTouchUp(species, frame) < 0)
        species.touchUps.push_back(frame);
    const auto own = species.touchUps.begin() + findTouchUp(species, frame);
    own->paintedOver = frame.paintedOver;
    TouchedPixels all = pixelsOf(*own);
    for (const TouchedPixel& pixel : pixels) {
        if (pixel.kind == TouchedPixel::Kind::Unchanged)
            all.erase({pixel.at.y, pixel.at.x});
        else if (maxSpriteBox.contains(pixel.at))
            all[{pixel.at.y, pixel.at.x}] = pixel;
    }
    if (all.empty())
        species.touchUps.erase(own);
    else
        setPixels(*own, all);
}

} // namespace fauna
