#include "mapgen/land_generator.h"

#include "base/random_points.h"
#include "mapgen/climate_map.h"
#include "mapgen/landform.h"

namespace fauna {
namespace {

/// Makes each tile from the climate, the landform of its biome, and that biome's scenery.
class LandGenerator final : public TileSource {
public:
    LandGenerator(const std::vector<const BiomePlan*>& biomes, Seed seed)
        : m_seed(contentSeedOf(seed)), m_climates(biomes, seed) {
        for (const BiomePlan* biome : biomes) {
            const Landform* first = m_lands.empty() ? nullptr : &m_lands.front().landform;
            m_lands.push_back({Landform(*biome, seed, first), biome->source->trails, sceneryOf(*biome)});
        }
    }

    [[nodiscard]] int biomeAt(TileCoord coord) const override { return m_climates.biomeAt(coord); }

    [[nodiscard]] Tile tileAt(TileCoord coord) const override {
        Tile tile;
        tile.biome = biomeAt(coord);
        const BiomeLand& land = m_lands[tile.biome];
        tile.kind = land.landform.kindAt(coord);
        tile.level = land.landform.levelAt(coord);
        tile.hasTrails = land.hasTrails;
        tile.trailDistance = land.landform.trailDistance(coord);
        addScenery(tile, coord, land);
        return tile;
    }

private:
    struct SceneryKind {
        ByTerrain chance{}; ///< For each tile.
        float radius = 0;
        bool blooms = false;
    };

    struct BiomeLand {
        Landform landform;
        bool hasTrails = false;
        std::vector<SceneryKind> scenery; ///< In the order of BiomePlan::scenery.
    };

    [[nodiscard]] static std::vector<SceneryKind> sceneryOf(const BiomePlan& biome) {
        constexpr double maxRadius = 9;
        std::vector<SceneryKind> kinds;
        for (const Scenery& scenery : biome.scenery) {
            const Kit& kit = *scenery.body->kit->source;
            const auto radius = static_cast<float>(std::min(kit.shadow.length / 2, maxRadius));
            kinds.push_back({scenery.chance, radius, kit.blooms});
        }
        return kinds;
    }

    void addScenery(Tile& tile, TileCoord coord, const BiomeLand& land) const {
        constexpr Vec2 jitter{0.22, 0.22}; // In tiles.
        Random random(keyed(m_seed, coord.u, coord.v));
        tile.scenerySeed = static_cast<Seed>(random.below(seedsInRun));
        tile.sceneryAt =
            generatedLayout.centreOf(coord) + generatedLayout.toGround(pointInBox(random, jitter));
        const bool isByTrail =
            tile.hasTrails && tile.level == lowland && std::abs(tile.trailDistance) < 2 * trailHalfWidth;
        if (isByTrail)
            return;

        double draw = random.unit();
        for (int i = 0; i < countOf(land.scenery); ++i) {
            const SceneryKind& kind = land.scenery[i];
            draw -= kind.chance[indexOf(tile.kind)];
            if (draw < 0) {
                tile.scenery = i;
                tile.sceneryRadius = kind.radius;
                tile.blooms = kind.blooms;
                return;
            }
        }
    }

    Seed m_seed;
    ClimateMap m_climates;
    std::vector<BiomeLand> m_lands; ///< By biome.
};

} // namespace

TileMap generateMap(const std::vector<const BiomePlan*>& biomes, Seed seed) {
    assert(!biomes.empty());
    return {generatedLayout, std::make_shared<const LandGenerator>(biomes, seed)};
}

} // namespace fauna
