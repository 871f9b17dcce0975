#pragma once

#include "catalog/terrain_table.h"

namespace fauna {

/// Level 0 is water and level 1 is the lowland. Higher levels are terraces.
inline constexpr int waterLevel = 0, lowland = 1, maxLevel = lowland + maxTerrace;

/// What a finite map stores for each tile.
struct MapCell {
    /// Values of `scenery` that name no kit.
    static constexpr std::int16_t unpainted = -1, cleared = -2;

    TerrainIndex terrain = {};
    std::int8_t level = lowland; ///< `waterLevel` if, and only if, its terrain is water.
    bool isBlocked : 1 = false;
    bool isRamp : 1 = false;          ///< It slopes up to any neighbour that is one level higher.
    std::uint8_t biome = 0;           ///< An index into the world's biomes.
    std::int16_t scenery = unpainted; ///< An index into Catalog::scenery.
    bool operator==(const MapCell&) const = default;

    /// Whether the two agree in all that a game can change.
    [[nodiscard]] bool hasSameGround(MapCell other) const {
        return terrain == other.terrain && level == other.level && isBlocked == other.isBlocked &&
               isRamp == other.isRamp;
    }
};

/// The level of a tile that is `terrace` terraces above the ground, unless its terrain is water.
[[nodiscard]] inline std::int8_t levelOf(const Terrain& terrain, int terrace) {
    return static_cast<std::int8_t>(terrain.isWater() ? waterLevel : lowland + terrace);
}

/// One of a pack's maps, with its letters resolved.
struct MapPlan {
    std::string id;
    Shared<Map> source;
    Names biomes; ///< The map's own, and then those of its zones. It is empty if the pack has no biome.
    std::shared_ptr<const std::vector<MapCell>> cells; ///< Row by row.
};

/// Reports rows of the wrong size, and letters that mean nothing or two things.
void checkMap(const Map& map, const Path& path, Diagnostics& problems);

/// The map must have passed its checks. `usualBiome` stands in if it names none.
[[nodiscard]] MapPlan planMap(const Pack& pack, const TerrainTable& terrains, const std::string& id,
                              const std::string& usualBiome);

} // namespace fauna
