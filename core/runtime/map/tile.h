#pragma once

#include "base/random.h"
#include "pack/conditions.h"

namespace fauna {

/// Level 0 is water and level 1 is the lowland. Higher levels are terraces.
inline constexpr int waterLevel = 0, lowland = 1, maxLevel = 5;

/// The z of a level's surface, in pixels.
[[nodiscard]] constexpr int heightOf(int level) {
    constexpr int waterSurface = -4, terraceHeight = 9;
    return level == waterLevel ? waterSurface : (level - lowland) * terraceHeight;
}

/// Half the width of a generated trail, in ground pixels.
inline constexpr double trailHalfWidth = 8;

/// All that is known of one tile.
struct Tile {
    int biome = 0; ///< An index into the world's biomes.
    TerrainKind kind = TerrainKind::Grass;
    int level = lowland;
    bool isBlocked = false; ///< Nothing walks, swims or lands here, whatever its kind.

    bool hasTrails = false;   ///< Its biome has generated trails.
    bool blooms = false;      ///< Its scenery has flowers, which small fliers visit.
    double trailDistance = 0; ///< From its centre to the middle of the nearest trail, signed by the side.

    int scenery = -1; ///< An index into BiomePlan::scenery; -1 for none.
    Seed scenerySeed = 0;
    Vec2 sceneryAt = {};     ///< The foot of the scenery, as for `Place::onGround`.
    float sceneryRadius = 0; ///< Of the shade round that point, in ground pixels.

    /// Of the part that no walker can overlap. It lies wholly inside the tile.
    [[nodiscard]] double trunkRadius() const { return sceneryRadius * (1 / 3.0); }
};

} // namespace fauna
