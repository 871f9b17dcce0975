#include "render/waterline.h"

#include "pack/palette.h"

namespace fauna {
namespace {

constexpr int rippleSteps = 3;

void addFoam(Image& image, Pixel at) {
    if (image.box().contains(at) && image[at] == clear)
        image[at] = static_cast<std::uint8_t>(Ink::White);
}

/// A dash to one side of the waterline's end. It moves outwards and shortens. `side` is -1 for left and 1 for
/// right.
void addRipple(Image& image, Pixel end, int side, Ripple ripple) {
    const int step = floorToInt(fraction(ripple.spread) * rippleSteps);
    const bool isBow = ripple.travel.x * side > 0.5, isStern = ripple.travel.x * side < -0.5;
    if (isBow) {
        addFoam(image, end + Pixel{side, 0});
        addFoam(image, end + Pixel{side * (step == 0 ? 1 : 2), step == 0 ? -1 : 0});
        return;
    }
    for (int along = 1; along <= (step == rippleSteps - 1 ? 1 : 2); ++along)
        addFoam(image, end + Pixel{side * (step + along), 0});
    if (isStern)
        for (const int along : {3, 4})
            addFoam(image, end + Pixel{side * (step + along), 1});
}

} // namespace

Image cutAtWaterline(const Image& sprite, const std::function<bool(Pixel)>& isUnder, Ripple ripple) {
    constexpr int longestWake = rippleSteps + 4, foamSpacing = 6;
    Image cut(sprite.box().grown(longestWake), clear);
    std::vector<Pixel> waterline;
    forEachPixel(sprite.box(), [&](Pixel at) {
        if (sprite[at] == clear)
            return;
        if (!isUnder(at))
            cut[at] = sprite[at];
        else if (cut[at - Pixel{0, 1}] != clear)
            waterline.push_back(at);
    });
    if (waterline.empty())
        return trimmed(cut, cut.box());

    Pixel left = waterline.front(), right = left;
    for (const Pixel at : waterline) {
        cut[at] = static_cast<std::uint8_t>(Ink::Shadow);
        left = at.x < left.x ? at : left;
        right = at.x > right.x ? at : right;
    }
    const int drift = 2 * floorToInt(fraction(ripple.spread) * rippleSteps);
    for (const Pixel at : waterline)
        if ((at.x - left.x + drift) % foamSpacing >= foamSpacing / 2)
            addFoam(cut, at + Pixel{0, 1});
    addRipple(cut, left, -1, ripple);
    addRipple(cut, right, 1, ripple);
    return trimmed(cut, cut.box());
}

} // namespace fauna
