#include "map/tile_builder.h"

#include "base/random_points.h"

namespace fauna {

void slopeTile(Tile& tile, const Surroundings& around, bool hasBeaches) {
    if (tile.level == waterLevel)
        return;
    for (int corner = 0; corner < countOf(tile.corners); ++corner) {
        bool touchesRamp = false, touchesTerrace = false, touchesWater = false;
        const int first = corner / 2 * 3 + corner % 2;
        for (const int index : {first, first + 1, first + 3, first + 4}) {
            const Surface other = around[index];
            touchesRamp = touchesRamp || (other.isRamp && other.level == tile.level);
            touchesTerrace = touchesTerrace || other.level == tile.level + 1;
            touchesWater = touchesWater || other.level == waterLevel;
        }
        int level = tile.surface().level;
        if (touchesRamp && touchesTerrace)
            level = tile.level + 1;
        else if (hasBeaches && touchesWater && tile.level == lowland)
            level = waterLevel;
        tile.corners[corner] = static_cast<std::int8_t>(heightOf(level) - heightOf(tile.level));
        tile.isSloped = tile.isSloped || level != tile.level;
    }
}

TileBuilder::TileBuilder(const Catalog& catalog, const std::vector<const BiomePlan*>& biomes,
                         Seed contentSeed)
    : m_terrains(catalog.terrains), m_seed(contentSeed) {
    constexpr double maxRadius = 9;
    for (const SpeciesPlan& plan : *catalog.scenery) {
        const Kit& kit = *plan.kit->source;
        m_kits.push_back({static_cast<float>(std::min(kit.shadow.length / 2, maxRadius)), kit.blooms});
    }
    for (const BiomePlan* biome : biomes)
        m_growth.push_back(biome->scenery);
}

Tile TileBuilder::plainTile(MapCell cell) const {
    const Terrain& terrain = (*m_terrains)[cell.terrain];
    assert(terrain.isWater() == (cell.level == waterLevel));
    return {.biome = cell.biome,
            .terrain = cell.terrain,
            .level = cell.level,
            .isRamp = cell.isRamp,
            .isBlocked = cell.isBlocked || terrain.isImpassable(),
            .isImpassable = terrain.isImpassable(),
            .isSwimmable = terrain.swim};
}

void TileBuilder::addScenery(Tile& tile, MapCell cell, TileCoord coord, const TileLayout& layout,
                             bool mayGrow) const {
    constexpr Vec2 jitter{0.22, 0.22}; // In tiles.
    // Chances are given for a tile of generated land, which covers this many square pixels.
    constexpr double usualTileArea = 288;
    Random random(keyed(m_seed, coord.u, coord.v));
    tile.scenerySeed = static_cast<Seed>(random.below(seedsInRun));
    tile.sceneryAt = layout.centreOf(coord) + layout.toGround(pointInBox(random, jitter));
    tile.scenery = std::max<int>(cell.scenery, -1);
    if (cell.scenery == MapCell::unpainted && mayGrow && !tile.isSloped) {
        double draw = random.unit() * (usualTileArea / layout.area());
        for (const Scenery& scenery : m_growth[tile.biome]) {
            draw -= scenery.chance[indexOf(tile.terrain)];
            if (draw < 0) {
                tile.scenery = scenery.kit;
                break;
            }
        }
    }
    if (tile.scenery < 0)
        return;
    // On a small tile the trunk is made thinner, so that it stays inside.
    const double widestShade = 3 * (0.5 - jitter.x) * layout.spacing();
    tile.sceneryRadius = std::min(m_kits[tile.scenery].radius, static_cast<float>(widestShade));
    tile.blooms = m_kits[tile.scenery].blooms;
}

} // namespace fauna
