#pragma once

#include "render/land_cache.h"
#include "render/sprite.h"

namespace fauna {

/// One sprite to draw in a frame.
struct DrawItem {
    enum class Kind { Animal, Carcass, Scenery };

    const Sprite* sprite = nullptr; ///< It belongs to a SpriteSet.
    Pixel foot;                     ///< The pixel of the frame on which its ground point goes.
    Pixel shadowAt;                 ///< The pixel of the frame at the middle of its shadow.
    int height = 0;                 ///< The z of the land under it. Higher land in front hides it.
    int leeway = 0;               ///< On a slope: land within this many pixels of `height` is its own ground.
    double depth = 0;             ///< Items with more are nearer to the viewer.
    int order = 0;                ///< Breaks ties in depth.
    int animal = -1;              ///< An index into the animals that were drawn; -1 for anything else.
    std::optional<Ink> wash = {}; ///< One ink for all of it, as for a deep fish or a banking bird.
    int fade = 0;                 ///< How many quarters of its pixels are left out.
    Kind kind = Kind::Scenery;
    std::uint32_t id = 0; ///< Of the animal or the carcass.
};

using DrawList = std::vector<DrawItem>;

/// Puts a list in order from back to front.
void sortDrawList(DrawList& items);

/// Draws all the shadows of a sorted list, and then all its sprites.
void paintDrawList(Image& frame, const LandCache& land, const DrawList& items);

// These give the pixels that `paintDrawList` would draw for one item, less those that higher land hides. They
// are not cut at the frame's edge.
/// Its origin goes on the item's `foot`.
[[nodiscard]] Image spritePictureOf(const DrawItem& item, const LandCache& land);
/// Its origin goes on the item's `shadowAt`.
[[nodiscard]] Image shadowPictureOf(const DrawItem& item, const LandCache& land);

} // namespace fauna
