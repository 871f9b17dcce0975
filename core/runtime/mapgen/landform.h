#pragma once

#include "base/random.h"
#include "catalog/catalog.h"
#include "map/tile.h"
#include "mapgen/generated_layout.h"

namespace fauna {

/// The shape of endless land: a level and a kind for every tile, from a seed and a biome's shares.
///
/// Noise is cut at its own quantiles, so the shares hold over a wide area. The land is then shifted
/// so that the first view is a fair sample of it.
class Landform {
public:
    /// With a `neighbour`, it takes the same shift, so that their hills meet.
    Landform(const BiomePlan& biome, Seed seed, const Landform* neighbour = nullptr);

    [[nodiscard]] int levelAt(TileCoord tile) const;
    [[nodiscard]] TerrainKind kindAt(TileCoord tile) const;

    /// The signed distance on the ground from the tile's centre to the line that trails follow:
    /// a contour through the middle of the lowland.
    [[nodiscard]] double trailDistance(TileCoord tile) const;

private:
    /// The fields take a position in tile space.
    [[nodiscard]] double elevation(Vec2 at) const;
    [[nodiscard]] double exposure(Vec2 at) const;
    [[nodiscard]] double woodiness(Vec2 at) const;

    [[nodiscard]] Vec2 centre(TileCoord tile) const;
    [[nodiscard]] Vec2 blockCentre(TileCoord tile) const;

    void fitThresholds(const BiomePlan& biome);
    void chooseOrigin(const BiomePlan& biome);
    [[nodiscard]] double openingError(const BiomePlan& biome) const;

    Seed m_seed;
    TileCoord m_origin;
    std::vector<double> m_levelTops;    ///< The elevation at which each level ends.
    std::array<double, 4> m_bandTops{}; ///< The exposure at which marsh, sand, green land and rock end.
    double m_forestFrom = 0;
    double m_trailElevation = 0;
};

} // namespace fauna
