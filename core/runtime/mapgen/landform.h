#pragma once

#include "map/tile_builder.h"
#include "mapgen/generated_layout.h"
#include "mapgen/relief.h"

namespace fauna {

/// The shape of endless land: a level and a terrain for every tile, from a seed and a biome's shares.
///
/// Noise is cut at its own quantiles, so the shares hold over a wide area. The land is then shifted
/// so that the first view is a fair sample of it.
class Landform {
public:
    /// With a `neighbour`, it takes the same shift, so that their hills meet.
    Landform(const BiomePlan& biome, Seed seed, const Landform* neighbour = nullptr);

    [[nodiscard]] int levelAt(TileCoord tile) const;
    /// `level` is the tile's own.
    [[nodiscard]] TerrainIndex terrainAt(TileCoord tile, int level) const;
    /// Whether the tile is a ramp if it lies at the foot of a cliff.
    [[nodiscard]] bool isRampSite(TileCoord tile) const;

    /// The signed distance on the ground from the tile's centre to the line that trails follow:
    /// a contour through the middle of the lowland.
    [[nodiscard]] double trailDistance(TileCoord tile) const;

private:
    /// Terrains of the same height, which lie in patches together.
    struct Band {
        std::vector<TerrainIndex> terrains;
        double share = 0;
        double top = 0;                     ///< The exposure at which it ends.
        std::vector<double> patchTops = {}; ///< The patchiness at which each terrain but the last ends.
    };

    /// The fields take a position in tile space.
    [[nodiscard]] double exposure(Vec2 at) const;
    [[nodiscard]] double patchiness(Vec2 at) const;

    [[nodiscard]] Vec2 centre(TileCoord tile) const;
    [[nodiscard]] Vec2 blockCentre(TileCoord tile) const;
    /// The value by which a tile of land, or of water, is put into a band.
    [[nodiscard]] double bandValue(TileCoord tile, bool isWater) const;
    [[nodiscard]] const Band& bandAt(TileCoord tile, bool isWater) const;

    [[nodiscard]] static std::vector<Band> bandsOf(const BiomePlan& biome, bool ofWater);
    void fitRivers(std::vector<TileCoord> sample, double water, double inRivers);
    void fitLevels(const std::vector<TileCoord>& sample, double water, int terraces);
    void fitBands(const BiomePlan& biome, std::vector<TileCoord> sample, bool ofWater);
    void chooseOrigin(const BiomePlan& biome);
    [[nodiscard]] double openingError(const BiomePlan& biome) const;

    Seed m_seed;
    Relief m_relief;
    bool m_hasFineShores; ///< Shores follow single tiles, where cliffs follow blocks of them.
    double m_rampShare;
    TileCoord m_origin;
    std::vector<double> m_levelTops;             ///< The elevation at which each level ends.
    std::vector<Band> m_landBands, m_waterBands; ///< From the lowest up.
    double m_trailElevation = 0;
};

} // namespace fauna
