#include "render/mask_motion.h"

#include "pack/palette.h"
#include "raster/shapes.h"

namespace fauna {
namespace {

/// The rows at the foot of a picture that are so sparse that they must be legs.
int legRowsOf(const Image& mask) {
    const Box box = mask.box();
    int rows = 0;
    for (; rows < box.height() / 3; ++rows) {
        int inked = 0;
        for (int x = box.left; x < box.right; ++x)
            inked += mask[Pixel{x, box.bottom - 1 - rows}] != clear ? 1 : 0;
        if (5 * inked > 2 * box.width())
            break;
    }
    return rows;
}

/// A breath repeats the row above the waist, and a crouch drops it. So that is the plainest row near the
/// middle, and not the one with an eye or a mouth.
int waistOf(const Image& mask, const Box& box) {
    const int middle = (box.top + box.bottom) / 2;
    const auto detailAbove = [&](int waist) {
        const int y = std::clamp(waist - 1, box.top, box.bottom - 1);
        int detail = 0;
        for (int x = box.left; x < box.right; ++x) {
            const std::uint8_t ink = mask[Pixel{x, y}];
            detail += ink == static_cast<std::uint8_t>(Ink::Outline) ? 1 : 0;
            detail += x > box.left && ink != mask[Pixel{x - 1, y}] ? 1 : 0;
        }
        return detail;
    };
    return std::min({middle, middle + 1, middle + 2},
                    [&](int a, int b) { return a < box.bottom && detailAbove(a) < detailAbove(b); });
}

} // namespace

Image movedMask(const Image& mask, const ClipKey& key, Vec2 heading) {
    constexpr double maxSlope = 0.4, degreesPerSlope = 90;
    // A sleeper's legs fold away under it.
    const bool liesDown = key.poses.find("sleep") != nullptr || key.curl >= 1;
    const int folded = liesDown ? legRowsOf(mask) : 0;
    Box box = mask.box();
    box.bottom -= folded;
    const double size = std::max(box.width() / 3.0, 2.5);
    const double forward = (key.whole.forward + key.body.forward + key.head.forward) * size;
    const bool isBellyUp = std::abs(key.whole.roll) > 90 || std::abs(key.whole.tilt) > 90;
    const int lift =
        roundToInt(key.whole.up * size) - roundToInt(key.whole.settle * (1 - box.bottom)) - folded;
    const Pixel slide{roundToInt(forward * heading.x), roundToInt(forward * heading.y) - lift};

    // A tilt shears the whole picture, a column at a time. A nod shears only its front half.
    const auto slopeOf = [&](double degrees) {
        return isBellyUp || liesDown ? 0 : std::clamp(degrees / degreesPerSlope, -maxSlope, maxSlope);
    };
    const double* grazing = key.poses.find("graze");
    const double nod = key.head.up * 120 + 0.4 * key.head.tilt - (grazing != nullptr ? 36 * *grazing : 0);
    const double bodySlope = slopeOf(key.whole.tilt + 0.4 * key.body.tilt),
                 headSlope = slopeOf(std::min(nod, 20.0));
    // A breath raises the upper half by a pixel, and a crouch lowers it by one.
    const double swell = liesDown ? key.body.breath - 1 : key.body.breath - 1.6 * key.body.crouch;
    const int stretch = std::clamp(roundToInt(swell), -1, 1);
    const int waist = stretch != 0 ? waistOf(mask, box) : 0;

    const auto targetOf = [&](Pixel from) {
        const int row = isBellyUp ? box.top + box.bottom - 1 - from.y : from.y;
        const double ahead = (from.x - (box.left + box.right - 1) / 2.0) * heading.x;
        const int rise = roundToInt(bodySlope * ahead + headSlope * std::max(ahead, 0.0));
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
