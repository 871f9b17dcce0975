#pragma once

#include "base/vector.h"

// The ground plane has x to the right and y towards the viewer; z is up.
// A point shows on screen at (x, y / 2 - z), in pixels from the focus.
namespace fauna {

inline constexpr int frameWidth = 320, frameHeight = 180;

/// Half the ground that a frame shows.
inline constexpr Vec2 viewReach{frameWidth / 2.0, frameHeight};

/// A tile is a diamond this far across on the ground: 24 x 12 px on screen.
inline constexpr int tileSize = 24;

/// Tile axes run down the screen: u to the right and v to the left.
struct TileCoord {
    int u = 0, v = 0;
    bool operator==(const TileCoord&) const = default;
};

[[nodiscard]] constexpr Vec2 toTileSpace(Vec2 ground) {
    return Vec2{ground.y + ground.x, ground.y - ground.x} * (1.0 / tileSize);
}

[[nodiscard]] constexpr Vec2 toGround(Vec2 tiles) {
    return Vec2{tiles.x - tiles.y, tiles.x + tiles.y} * (tileSize / 2.0);
}

[[nodiscard]] constexpr TileCoord tileOf(Vec2 ground) {
    const Vec2 tiles = toTileSpace(ground);
    return {floorToInt(tiles.x), floorToInt(tiles.y)};
}

[[nodiscard]] constexpr Vec2 centreOf(TileCoord tile) {
    return toGround({tile.u + 0.5, tile.v + 0.5});
}

/// Level 0 is water, 1 the lowland, and the rest terraces.
inline constexpr int waterLevel = 0, lowland = 1, highestLevel = 5;

[[nodiscard]] constexpr int heightOf(int level) {
    return level == waterLevel ? -4 : (level - lowland) * 9;
}

/// Whether `offset` lies within `reach` of the origin on both axes.
[[nodiscard]] constexpr bool isWithin(Vec2 offset, Vec2 reach) {
    return offset.x >= -reach.x && offset.x <= reach.x && offset.y >= -reach.y && offset.y <= reach.y;
}

} // namespace fauna
