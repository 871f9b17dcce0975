#include "render/draw_list.h"

#include <cstring>

namespace fauna {
namespace {

/// Eight pixels of a row.
using Octet = std::uint64_t;
constexpr Octet eachByte = 0x0101010101010101;

Octet octetAt(const void* first) {
    Octet octet = 0;
    std::memcpy(&octet, first, sizeof octet);
    return octet;
}

/// Copies the inks that are neither clear nor behind higher land. Heights run from -64 to 63, and `width` is
/// at least 8. The last octet may overlap the one before.
void overlayRow(std::uint8_t* row, const std::uint8_t* inks, const std::int8_t* land, int height, int width) {
    static_assert(clear == 1 << 7);
    const Octet ceiling = eachByte * static_cast<Octet>((height + 64) | 0x80);
    for (int next = 0; next < width; next += 8) {
        const int x = std::min(next, width - 8);
        const Octet own = octetAt(inks + x);
        const Octet raised = (octetAt(land + x) & eachByte * 0x7f) ^ eachByte * 64;
        const Octet shows = ((ceiling - raised) >> 7 & ~own >> 7 & eachByte) * 0xff;
        const Octet merged = (own & shows) | (octetAt(row + x) & ~shows);
        std::memcpy(row + x, &merged, sizeof merged);
    }
}

/// How high a row of the frame is on an item. Land that is higher there hides it.
int heightAtRow(const DrawItem& item, int row) {
    return std::min(item.height + item.leeway + std::max(item.shadowAt.y - row, 0), 63);
}

/// What one of an item's inks becomes at a pixel of its sprite, after its wash and its fading.
std::uint8_t finishedInk(const DrawItem& item, std::uint8_t ink, Pixel inSprite) {
    if (ink == clear || ((inSprite.x + 2 * inSprite.y) & 3) < item.fade)
        return clear;
    return item.wash ? static_cast<std::uint8_t>(*item.wash) : ink;
}

/// A shadow darkens the land itself, so two that overlap are no darker than one.
void paintShadow(Image& frame, const LandCache& land, const DrawItem& item) {
    for (const Box& run : item.sprite->shadowRuns) {
        const Box box = run.moved(item.shadowAt).clippedTo(frame.box());
        if (box.isEmpty())
            continue;
        const std::uint8_t* inks = &land.inks()[{0, box.top}];
        const std::int8_t* heights = &land.heights()[{0, box.top}];
        std::uint8_t* row = &frame[{0, box.top}];
        for (int x = box.left; x < box.right; ++x)
            if (std::abs(heights[x] - item.height) <= item.leeway)
                row[x] = land.inShadow(inks[x]);
    }
}

void paintSpriteOf(Image& frame, const LandCache& land, const DrawItem& item) {
    const Image& image = item.sprite->image;
    const Box box = image.box().moved(item.foot).clippedTo(frame.box());
    if (box.isEmpty())
        return;
    const int width = box.width(), ownWidth = image.box().width(), frameSpan = frame.box().width();
    const bool isPlain = !item.wash && item.fade == 0 && width >= 8;
    for (int y = 0; y < box.height(); ++y) {
        const int top = box.top + y, ownHeight = heightAtRow(item, top);
        const std::ptrdiff_t down = std::ptrdiff_t{y} * frameSpan;
        const std::uint8_t* inks =
            &image[Pixel{box.left, box.top} - item.foot] + std::ptrdiff_t{y} * ownWidth;
        const std::int8_t* heights = &land.heights()[{box.left, box.top}] + down;
        std::uint8_t* row = &frame[{box.left, box.top}] + down;
        if (isPlain) {
            overlayRow(row, inks, heights, ownHeight, width);
            continue;
        }
        for (int x = 0; x < width; ++x)
            if (const std::uint8_t ink = finishedInk(item, inks[x], Pixel{box.left + x, top} - item.foot);
                ink != clear && heights[x] <= ownHeight)
                row[x] = ink;
    }
}

} // namespace

void sortDrawList(DrawList& items) {
    std::sort(items.begin(), items.end(), [](const DrawItem& a, const DrawItem& b) {
        return a.depth != b.depth ? a.depth < b.depth : a.order < b.order;
    });
}

Image spritePictureOf(const DrawItem& item, const LandCache& land) {
    Image picture = item.sprite->image;
    forEachPixel(picture.box(), [&](Pixel at) {
        const Pixel inFrame = at + item.foot;
        const bool isHidden =
            land.heights().box().contains(inFrame) && land.heights()[inFrame] > heightAtRow(item, inFrame.y);
        picture[at] = isHidden ? clear : finishedInk(item, picture[at], at);
    });
    return picture;
}

Image shadowPictureOf(const DrawItem& item, const LandCache& land) {
    Box box;
    for (const Box& run : item.sprite->shadowRuns)
        box = box.isEmpty() ? run : box.unitedWith(run);
    Image picture(box, clear);
    for (const Box& run : item.sprite->shadowRuns)
        forEachPixel(run, [&](Pixel at) {
            const Pixel inFrame = at + item.shadowAt;
            if (!land.heights().box().contains(inFrame))
                picture[at] = static_cast<std::uint8_t>(Ink::Shadow);
            else if (std::abs(land.heights()[inFrame] - item.height) <= item.leeway)
                picture[at] = land.inShadow(land.inks()[inFrame]);
        });
    return picture;
}

void paintDrawList(Image& frame, const LandCache& land, const DrawList& items) {
    for (const DrawItem& item : items)
        paintShadow(frame, land, item);
    for (const DrawItem& item : items)
        paintSpriteOf(frame, land, item);
}

} // namespace fauna
