#pragma once

#include "base/random.h"
#include "catalog/map_plan.h"

namespace fauna {

/// The z of a level's surface, in pixels.
[[nodiscard]] constexpr int heightOf(int level) {
    constexpr int waterSurface = -4, terraceHeight = 9;
    return level == waterLevel ? waterSurface : (level - lowland) * terraceHeight;
}

/// Half the width of a generated trail, in ground pixels.
inline constexpr double trailHalfWidth = 8;

/// What decides whether one tile can be reached from the next.
struct Surface {
    int level = lowland;
    bool isRamp = false; ///< It slopes up to any neighbour that is one level higher.

    /// Whether the two are level with each other, or one is a ramp up to the other.
    [[nodiscard]] constexpr bool joins(Surface other) const {
        return level == other.level || (isRamp && other.level == level + 1) ||
               (other.isRamp && level == other.level + 1);
    }
};

/// All that is known of one tile.
struct Tile {
    std::int16_t biome = 0; ///< An index into the world's biomes.
    TerrainIndex terrain = {};
    std::int8_t level = lowland;
    /// How far each corner lies above the level's surface, in pixels. They are in the order (0, 0), (1, 0),
    /// (0, 1) and (1, 1) of tile space.
    std::array<std::int8_t, 4> corners = {};
    bool isSloped = false; ///< Some corner is not 0.
    bool isRamp = false;
    bool isBlocked = false;    ///< Nothing walks, swims or lands here.
    bool isImpassable = false; ///< It is blocked by its terrain, and so is drawn as that terrain.
    bool isSwimmable = false;

    bool hasTrails = false; ///< Its biome has generated trails.
    bool blooms = false;    ///< Its scenery has flowers, which small fliers visit.
    int scenery = -1;       ///< An index into Catalog::scenery; -1 for none.
    Seed scenerySeed = 0;
    double trailDistance = 0; ///< From its centre to the middle of the nearest trail, signed by the side.
    Vec2 sceneryAt = {};      ///< The foot of the scenery, as for `Place::onGround`.
    float sceneryRadius = 0;  ///< Of the shade round that point, in ground pixels.

    /// Of the part that no walker can overlap. It lies wholly inside the tile.
    [[nodiscard]] double trunkRadius() const { return sceneryRadius * (1 / 3.0); }
    [[nodiscard]] Surface surface() const { return {level, isRamp}; }
    /// How far a point lies above the level's surface. `within` runs from 0 to 1 across the tile.
    [[nodiscard]] double riseAt(Vec2 within) const {
        return mix(mix(corners[0], corners[1], within.x), mix(corners[2], corners[3], within.x), within.y);
    }
};

} // namespace fauna
