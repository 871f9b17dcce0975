#pragma once

#include "render/projection.h"

namespace fauna {

/// The default size of a frame, in pixels.
inline constexpr int frameWidth = 320, frameHeight = 180;

/// The limits of a frame's size, either way up. The painters work on runs of eight pixels.
inline constexpr int minFrameSide = 8, maxFrameLongSide = 1920, maxFrameShortSide = 1080;

/// The size and projection of a frame. The world's focus shows at its middle.
struct Viewport {
    int width = frameWidth, height = frameHeight;
    Projection projection = Projection::isometric();

    [[nodiscard]] constexpr bool isValid() const {
        const int shorter = std::min(width, height), longer = std::max(width, height);
        return shorter >= minFrameSide && shorter <= maxFrameShortSide && longer <= maxFrameLongSide;
    }
    [[nodiscard]] constexpr Box box() const { return {0, 0, width, height}; }
    [[nodiscard]] constexpr Pixel middle() const { return {width / 2, height / 2}; }
    /// Half the width and depth of the level ground that it shows, in ground pixels.
    [[nodiscard]] constexpr Vec2 groundReach() const {
        return {width / 2.0, height / 2.0 * projection.southPerRow()};
    }

    bool operator==(const Viewport&) const = default;
};

} // namespace fauna
