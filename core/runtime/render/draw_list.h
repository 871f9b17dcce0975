#pragma once

#include "render/land_cache.h"
#include "render/sprite.h"

namespace fauna {

/// One sprite to draw in a frame.
struct DrawItem {
    const Sprite* sprite = nullptr; ///< It belongs to a SpriteSet.
    Pixel foot;                     ///< The pixel of the frame on which its ground point goes.
    Pixel shadowAt;                 ///< The pixel of the frame at the middle of its shadow.
    int height = 0;                 ///< The z of the land under it. Higher land in front hides it.
    double depth = 0;               ///< Items with more are nearer to the viewer.
    int order = 0;                  ///< Breaks ties in depth.
    int animal = -1;                ///< An index into the animals that were drawn; -1 for anything else.
    std::optional<Ink> wash = {};   ///< One ink for all of it, as for a deep fish or a banking bird.
    int fade = 0;                   ///< How many quarters of its pixels are left out.
};

using DrawList = std::vector<DrawItem>;

/// Sorts the list from back to front, and draws all its shadows and then all its sprites.
void paintDrawList(Image& frame, const LandCache& land, DrawList& items);

} // namespace fauna
