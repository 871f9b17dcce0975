#pragma once

#include "creature/posed_figure.h"
#include "raster/image.h"
#include "render/specimen_inks.h"

namespace fauna {

/// No sprite reaches further from its ground point than this.
inline constexpr Box maxSpriteBox{-96, -144, 97, 49};

/// Whether a sprite with this box reaches the edge of the largest, and so has lost whatever lay beyond.
[[nodiscard]] inline bool isClipped(Box sprite) {
    return !sprite.isEmpty() && sprite.clippedTo(maxSpriteBox.grown(-2)) != sprite;
}

/// An oval on the ground.
struct GroundShadow {
    Vec2 along{1, 0};             ///< The direction of the body on the ground.
    double length = 0, width = 0; ///< In pixels.
    Pixel centre = {}; ///< From the ground point. It moves only when a clip carries the animal ahead.

    [[nodiscard]] Box box() const;
    /// The pixels that it covers, row by row.
    [[nodiscard]] std::vector<Box> runs() const;
};

/// One picture of an animal. Its ground point is pixel (0, 0).
struct Sprite {
    Image image;
    GroundShadow shadow;
    int eyes = 0; ///< How many can be seen.
    /// The position in Rig::parts of what coloured each pixel; -1 for none, and for outlines.
    Grid<std::int16_t> parts = {};
    /// By part: whether any of it is in view, if only under a marking.
    std::vector<bool> isShown = {};
    /// The rows that the shadow covers. Only a SpriteSet lists them, as it draws each sprite many times.
    std::vector<Box> shadowRuns = {};
    bool isInWater = false; ///< It is cut at the waterline, so it may be in several pieces.
};

/// The view of a rig whose body points along `facing`. It is that of its kit's camera, except that a flier
/// that has landed is seen from lower down, and a narrow face is never seen head-on.
[[nodiscard]] View viewAhead(const Rig& rig, Facing facing);

/// The view of a rig that travels along `facing`. One that walks sideways is turned by a right angle.
[[nodiscard]] View viewFor(const Rig& rig, Facing facing);

/// Draws a rig by a pixel artist's rules, or its mask if it has one.
[[nodiscard]] Sprite paintSprite(const Rig& rig, Facing facing, Motion motion, const PalettePlan& palette);

[[nodiscard]] Sprite paintSprite(const Rig& rig, const View& view, Motion motion, const SpecimenInks& paints);

/// The same animal, facing the other way.
[[nodiscard]] Sprite mirrored(Sprite sprite);

/// The ink that a shadow turns `ink` into, away from any world.
[[nodiscard]] inline std::uint8_t shaded(std::uint8_t ink) {
    if (ink == clear)
        return clear;
    return static_cast<std::uint8_t>(ink < jobCount ? jobShadowInks[ink] : Ink::Shadow);
}

inline constexpr int displayedFlightHeight = 8;

/// Away from the world, a species is shown on this ink, this many pixels above its shadow.
[[nodiscard]] Ink backdropOf(const SpeciesPlan& species);
[[nodiscard]] int displayAltitude(const SpeciesPlan& species);

/// What `drawWithShadow` touches, from the ground point.
[[nodiscard]] Box boxWithShadow(const Sprite& sprite, int altitude = 0);

/// Draws a sprite standing at `at`, over its shadow.
void drawWithShadow(Image& target, const Sprite& sprite, Pixel at, int altitude = 0);

} // namespace fauna
