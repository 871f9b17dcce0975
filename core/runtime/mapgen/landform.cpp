#include "mapgen/landform.h"

#include "base/noise.h"

namespace fauna {
namespace {

/// Levels change only between blocks of this many tiles, which keeps cliffs long and straight.
constexpr int blockSize = 2;
/// The share of the land that is lowland, if there are terraces.
constexpr double lowlandShare = 0.58;
/// Samples and first views are taken within this many tiles of the origin.
constexpr int surveyReach = 2000;
/// Half the ground round the origin that is chosen to be a fair sample of the biome. It does not follow the
/// size of the view, so that a seed gives the same land in every view.
constexpr Vec2 openingReach{160, 180};

double shareOf(const BiomePlan& biome, TerrainKind kind) {
    return biome.shares[static_cast<std::size_t>(kind)];
}

/// Cuts a field at given shares of a sample of it.
class Quantiles {
public:
    template <class Field> Quantiles(const std::vector<TileCoord>& tiles, Field&& field) {
        for (const TileCoord tile : tiles)
            m_values.push_back(field(tile));
        std::make_heap(m_values.begin(), m_values.end());
        std::sort_heap(m_values.begin(), m_values.end());
    }

    /// The value that `part` out of `whole` lies below. None and all are exact.
    [[nodiscard]] double at(double part, double whole = 1) const {
        constexpr double beyond = 1e9;
        if (part <= 0 || part >= whole * (1 - 1e-12))
            return part <= 0 ? -beyond : beyond;
        return m_values.empty() ? 0 : m_values[floorToInt(part / whole * countOf(m_values))];
    }

private:
    std::vector<double> m_values;
};

TileCoord anyTile(Random& random) {
    const int u = random.below(2 * surveyReach) - surveyReach;
    return {u, random.below(2 * surveyReach) - surveyReach};
}

} // namespace

Landform::Landform(const BiomePlan& biome, Seed seed, const Landform* neighbour)
    : m_seed(keyed(seed, "land")) {
    fitThresholds(biome);
    if (neighbour != nullptr)
        m_origin = neighbour->m_origin;
    else
        chooseOrigin(biome);
}

// Cliffs show only when they face the viewer. So the land climbs slowly away from the viewer, then drops at
// once.
double Landform::elevation(Vec2 at) const {
    constexpr double tilesPerClimb = 46;
    const double climb = fraction((9 * noise(m_seed, at * (1 / 17.0)) - at.x - at.y) / tilesPerClimb);
    return climb + 0.2 * noise(m_seed + 1, at * (1 / 7.0));
}

double Landform::exposure(Vec2 at) const {
    return elevation(at) + 0.14 * noise(m_seed + 2, at * (1 / 3.5));
}

double Landform::woodiness(Vec2 at) const {
    return noise(m_seed + 3, at * (1 / 5.5)) + 0.9 * elevation(at);
}

Vec2 Landform::centre(TileCoord tile) const {
    return {tile.u + m_origin.u + 0.5, tile.v + m_origin.v + 0.5};
}

Vec2 Landform::blockCentre(TileCoord tile) const {
    return Vec2{floorDivide(tile.u + m_origin.u, blockSize) + 0.5,
                floorDivide(tile.v + m_origin.v, blockSize) + 0.5} *
           blockSize;
}

int Landform::levelAt(TileCoord tile) const {
    const double height = elevation(blockCentre(tile));
    return static_cast<int>(
        std::count_if(m_levelTops.begin(), m_levelTops.end(), [&](double top) { return height >= top; }));
}

TerrainKind Landform::kindAt(TileCoord tile) const {
    if (levelAt(tile) == waterLevel)
        return TerrainKind::Water;
    constexpr std::array bands{TerrainKind::Marsh, TerrainKind::Sand, TerrainKind::Grass, TerrainKind::Rock,
                               TerrainKind::Snow};
    const double value = exposure(centre(tile));
    const TerrainKind band =
        bands[std::count_if(m_bandTops.begin(), m_bandTops.end(), [&](double top) { return value >= top; })];
    return band == TerrainKind::Grass && woodiness(centre(tile)) >= m_forestFrom ? TerrainKind::Forest : band;
}

double Landform::trailDistance(TileCoord tile) const {
    constexpr double steepest = 0.1, gentlest = 0.001;
    const Vec2 at = centre(tile);
    const Vec2 slope{elevation(at + Vec2{0.5, 0}) - elevation(at - Vec2{0.5, 0}),
                     elevation(at + Vec2{0, 0.5}) - elevation(at - Vec2{0, 0.5})};
    const double tiles = (elevation(at) - m_trailElevation) / std::clamp(length(slope), gentlest, steepest);
    return tiles * generatedLayout.spacing();
}

void Landform::fitThresholds(const BiomePlan& biome) {
    constexpr std::size_t sampleSize = 3000;
    Random random(keyed(m_seed, "survey"));
    std::vector<TileCoord> tiles(sampleSize);
    std::generate(tiles.begin(), tiles.end(), [&] { return anyTile(random); });

    const double water = shareOf(biome, TerrainKind::Water);
    const int terraces = biome.source->terraces;
    const Quantiles elevations(tiles, [&](TileCoord tile) { return elevation(blockCentre(tile)); });
    m_levelTops = {elevations.at(water)};
    for (int step = 0; step < terraces; ++step)
        m_levelTops.push_back(
            elevations.at(mix(water, 1, mix(lowlandShare, 1, static_cast<double>(step) / terraces))));
    m_trailElevation = elevations.at(mix(water, 1, lowlandShare / 2));

    std::erase_if(tiles, [&](TileCoord tile) { return levelAt(tile) == waterLevel; });
    const double grass = shareOf(biome, TerrainKind::Grass),
                 green = grass + shareOf(biome, TerrainKind::Forest);
    const std::array bands{shareOf(biome, TerrainKind::Marsh), shareOf(biome, TerrainKind::Sand), green,
                           shareOf(biome, TerrainKind::Rock)};
    const double land = bands[0] + bands[1] + bands[2] + bands[3] + shareOf(biome, TerrainKind::Snow);
    const Quantiles exposures(tiles, [&](TileCoord tile) { return exposure(centre(tile)); });
    double below = 0;
    for (std::size_t band = 0; band < bands.size(); ++band)
        m_bandTops[band] = exposures.at(below += bands[band], land);

    std::erase_if(tiles, [&](TileCoord tile) {
        return !SetOf{TerrainKind::Grass, TerrainKind::Forest}.has(kindAt(tile));
    });
    m_forestFrom = Quantiles(tiles, [&](TileCoord tile) { return woodiness(centre(tile)); }).at(grass, green);
}

void Landform::chooseOrigin(const BiomePlan& biome) {
    constexpr int candidates = 60;
    Random random(keyed(m_seed, "origin"));
    TileCoord best;
    double minError = 1e9;
    for (int i = 0; i < candidates; ++i) {
        m_origin = anyTile(random);
        if (const double error = openingError(biome); error < minError) {
            minError = error;
            best = m_origin;
        }
    }
    m_origin = best;
}

/// How poor a sample the ground at the origin is. It should have the biome's shares and every level, and no
/// cliffs that face away from the viewer.
double Landform::openingError(const BiomePlan& biome) const {
    constexpr int columns = 9, rows = 11;
    constexpr double each = 1.0 / (columns * rows);
    ByTerrain seen{};
    std::vector<bool> hasLevel(m_levelTops.size() + 1);
    double error = 0;
    for (int column = 0; column < columns; ++column) {
        int behind = maxLevel;
        for (int row = 0; row < rows; ++row) {
            const TileCoord tile =
                generatedLayout.tileOf({openingReach.x * ((2 * column + 1.0) / columns - 1),
                                        openingReach.y * ((2 * row + 1.0) / rows - 1)});
            const int level = levelAt(tile);
            seen[static_cast<std::size_t>(kindAt(tile))] += each;
            hasLevel[level] = hasLevel[level] || row > 0;
            error += level > behind ? 5 * each * (level - behind) : 0;
            behind = level;
        }
    }
    for (std::size_t kind = 0; kind < seen.size(); ++kind)
        error += std::abs(std::sqrt(seen[kind]) - std::sqrt(biome.shares[kind])) * 2;
    return error + 0.2 * static_cast<double>(std::count(hasLevel.begin() + lowland, hasLevel.end(), false));
}

} // namespace fauna
