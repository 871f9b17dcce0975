#pragma once

#include "scene/land_view.h"
#include "scene/sprite.h"

namespace fauna {

/// A sprite to draw this frame.
struct Actor {
    const Sprite* sprite = nullptr; ///< From a SpriteSet.
    Pixel foot;                     ///< On the frame.
    Pixel shadowAt;                 ///< On the frame.
    int height = 0;
    double depth = 0;
    int order = 0;                ///< Breaks ties in depth.
    int animal = -1;              ///< -1 for scenery.
    std::optional<Ink> wash = {}; ///< One ink for all of it: for a deep fish, or a banking bird.
    int fade = 0;                 ///< The quarters of its pixels that are left out.
};

/// Sorts the actors from back to front, and draws them over their shadows. Higher land hides them.
void paintActors(Image& frame, const LandView& land, std::vector<Actor>& actors);

} // namespace fauna
