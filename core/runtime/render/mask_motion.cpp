#include "render/mask_motion.h"

#include "raster/shapes.h"

namespace fauna {

Image movedMask(const Image& mask, const ClipKey& key, Vec2 heading) {
    constexpr double maxSlope = 0.5, degreesPerSlope = 70;
    const Box box = mask.box();
    const double size = std::max(box.width() / 3.0, 2.5);
    const double forward = (key.whole.forward + key.body.forward + key.head.forward) * size;
    const bool isBellyUp = std::abs(key.whole.roll) > 90 || std::abs(key.whole.tilt) > 90;
    const int lift = roundToInt(key.whole.up * size) - roundToInt(key.whole.settle * (1 - box.bottom));
    const Pixel slide{roundToInt(forward * heading.x), roundToInt(forward * heading.y) - lift};

    // Tilting and nodding both raise or lower the front, a column at a time.
    const double* grazing = key.poses.find("graze");
    const double nod = key.head.up * 120 - 15 * key.head.level - (grazing != nullptr ? 25 * *grazing : 0);
    const double degrees = isBellyUp ? 0 : key.whole.tilt + key.body.tilt + nod;
    const double slope = std::clamp(degrees / degreesPerSlope, -maxSlope, maxSlope) * heading.x;
    // A breath raises the upper half by a pixel, and a crouch lowers it by one.
    const int stretch = std::clamp(roundToInt(key.body.breath - 2.5 * key.body.crouch), -1, 1);
    const int waist = (box.top + box.bottom) / 2;

    const auto targetOf = [&](Pixel from) {
        const int row = isBellyUp ? box.top + box.bottom - 1 - from.y : from.y;
        const int rise = roundToInt(slope * (from.x - (box.left + box.right - 1) / 2.0));
        return Pixel{from.x, row - rise - (row < waist ? stretch : 0)} + slide;
    };
    const auto isInked = [&](Pixel at) { return box.contains(at) && mask[at] != clear; };
    Image moved(box.grown(ceilToInt(maxSlope * box.width()) + 3).moved(slide), clear);
    // Where neighbours have been pulled apart, a pixel is drawn out to join them again.
    forEachPixel(box, [&](Pixel from) {
        for (const Pixel step : ringSteps)
            if (isInked(from) && isInked(from + step))
                for (Pixel at = targetOf(from); at.y < targetOf(from + step).y; ++at.y)
                    moved[at] = mask[from];
    });
    forEachPixel(box, [&](Pixel from) {
        if (isInked(from))
            moved[targetOf(from)] = mask[from];
    });
    return trimmed(moved, moved.box());
}

} // namespace fauna
