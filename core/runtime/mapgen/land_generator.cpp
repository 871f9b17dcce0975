#include "mapgen/land_generator.h"

#include "mapgen/climate_map.h"
#include "mapgen/landform.h"

namespace fauna {
namespace {

/// Makes each tile from the climate, the landform of its biome, and that biome's scenery.
class LandGenerator final : public TileSource {
public:
    LandGenerator(const Catalog& catalog, const std::vector<const BiomePlan*>& biomes, Seed seed)
        : m_climates(biomes, seed), m_builder(catalog, biomes, contentSeedOf(seed)) {
        const TerrainSet passable = whereItCanMove(*catalog.terrains, Movement::Fly);
        for (const BiomePlan* biome : biomes) {
            const Landform* first = m_lands.empty() ? nullptr : &m_lands.front().landform;
            m_lands.push_back({Landform(*biome, seed, first), biome->source->trails, biome->source->beaches});
            m_makesSlopes = m_makesSlopes || biome->source->beaches || biome->source->ramps > 0;
            m_makesBlockedTiles =
                m_makesBlockedTiles || biome->terrain.sharedWith(passable) != biome->terrain;
        }
    }

    [[nodiscard]] int biomeAt(TileCoord coord) const override { return m_climates.biomeAt(coord); }
    [[nodiscard]] bool makesBlockedTiles() const override { return m_makesBlockedTiles; }
    [[nodiscard]] bool makesSlopes() const override { return m_makesSlopes; }

    [[nodiscard]] Tile tileAt(TileCoord coord) const override {
        const auto [biome, surface] = shapeAt(coord);
        const BiomeLand& land = m_lands[biome];
        const int level = surface.level;
        const MapCell cell{.terrain = land.landform.terrainAt(coord, level),
                           .level = static_cast<std::int8_t>(level),
                           .isRamp = level != waterLevel && surface.isRamp};
        Tile tile = m_builder.plainTile(cell);
        tile.biome = static_cast<std::int16_t>(biome);
        if (m_makesSlopes && level != waterLevel)
            slopeTile(tile, surroundingsOf(coord), land.hasBeaches);
        tile.hasTrails = land.hasTrails;
        tile.trailDistance = land.landform.trailDistance(coord);
        const bool isByTrail =
            tile.hasTrails && tile.level == lowland && std::abs(tile.trailDistance) < 2 * trailHalfWidth;
        m_builder.addScenery(tile, cell, coord, generatedLayout, !isByTrail);
        return tile;
    }

private:
    struct BiomeLand {
        Landform landform;
        bool hasTrails = false, hasBeaches = false;
    };

    struct TileShape {
        int biome = 0;
        Surface surface;
    };

    struct RememberedShape {
        std::optional<TileCoord> coord;
        TileShape shape;
    };

    /// A tile's slopes depend on its eight neighbours, so each shape is asked for nine times in quick
    /// succession.
    [[nodiscard]] TileShape shapeAt(TileCoord coord) const {
        RememberedShape& known =
            m_shapes[(coord.u & (memorySpan - 1)) * memorySpan + (coord.v & (memorySpan - 1))];
        if (known.coord != coord) {
            const int biome = biomeAt(coord);
            const Landform& landform = m_lands[biome].landform;
            known = {coord, {biome, {landform.levelAt(coord), landform.isRampSite(coord)}}};
        }
        return known.shape;
    }

    [[nodiscard]] Surroundings surroundingsOf(TileCoord coord) const {
        Surroundings around;
        for (int index = 0; index < countOf(around); ++index)
            around[index] = shapeAt(coord + TileCoord{index % 3 - 1, index / 3 - 1}).surface;
        return around;
    }

    /// The remembered shapes wrap round after this many tiles on each axis. It is a power of two.
    static constexpr int memorySpan = 64;

    ClimateMap m_climates;
    TileBuilder m_builder;
    std::vector<BiomeLand> m_lands; ///< By biome.
    bool m_makesSlopes = false, m_makesBlockedTiles = false;
    /// Like its map's own cache of tiles, this means that only one thread at a time may use a world.
    mutable std::vector<RememberedShape> m_shapes =
        std::vector<RememberedShape>(std::size_t{memorySpan} * memorySpan);
};

} // namespace

TileMap generateMap(const Catalog& catalog, const std::vector<const BiomePlan*>& biomes, Seed seed) {
    assert(!biomes.empty());
    return {generatedLayout, std::make_shared<const LandGenerator>(catalog, biomes, seed)};
}

} // namespace fauna
