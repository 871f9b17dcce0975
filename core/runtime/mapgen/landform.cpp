#include "mapgen/landform.h"

#include "base/noise.h"
#include "base/sorting.h"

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

    [[nodiscard]] double least() const { return m_values.empty() ? 0 : m_values.front(); }

private:
    std::vector<double> m_values;
};

TileCoord anyTile(Random& random) {
    const int u = random.below(2 * surveyReach) - surveyReach;
    return {u, random.below(2 * surveyReach) - surveyReach};
}

} // namespace

Landform::Landform(const BiomePlan& biome, Seed seed, const Landform* neighbour)
    : m_seed(keyed(seed, "land")), m_relief(*biome.source, m_seed),
      m_hasFineShores(biome.source->beaches || biome.source->rivers > 0 || biome.source->islandSpacing > 0),
      m_rampShare(biome.source->ramps), m_landBands(bandsOf(biome, false)),
      m_waterBands(bandsOf(biome, true)) {
    constexpr std::size_t sampleSize = 3000;
    Random random(keyed(m_seed, "survey"));
    std::vector<TileCoord> sample(sampleSize);
    std::generate(sample.begin(), sample.end(), [&] { return anyTile(random); });

    double water = 0;
    for (const Band& band : m_waterBands)
        water += band.share;
    if (biome.source->rivers > 0 && !m_waterBands.empty() && !m_landBands.empty())
        fitRivers(sample, water, biome.source->rivers);
    fitLevels(sample, water, biome.source->terraces);
    fitBands(biome, sample, false);
    fitBands(biome, sample, true);
    if (neighbour != nullptr)
        m_origin = neighbour->m_origin;
    else
        chooseOrigin(biome);
}

double Landform::exposure(Vec2 at) const {
    return m_relief.elevation(at) + 0.14 * noise(m_seed + 2, at * (1 / 3.5));
}

double Landform::patchiness(Vec2 at) const {
    return noise(m_seed + 3, at * (1 / 5.5)) + 0.9 * m_relief.elevation(at);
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
    if (m_hasFineShores && m_relief.elevation(centre(tile)) < m_levelTops.front())
        return waterLevel;
    const double height = m_relief.elevation(blockCentre(tile));
    const auto level = static_cast<int>(
        std::count_if(m_levelTops.begin(), m_levelTops.end(), [&](double top) { return height >= top; }));
    return m_hasFineShores ? std::max(level, lowland) : level;
}

double Landform::bandValue(TileCoord tile, bool isWater) const {
    return isWater ? m_relief.elevation(centre(tile)) : exposure(centre(tile));
}

const Landform::Band& Landform::bandAt(TileCoord tile, bool isWater) const {
    const std::vector<Band>& bands = isWater ? m_waterBands : m_landBands;
    assert(!bands.empty());
    const double value = bands.size() > 1 ? bandValue(tile, isWater) : 0;
    return *std::find_if(bands.begin(), bands.end() - 1, [&](const Band& band) { return value < band.top; });
}

TerrainIndex Landform::terrainAt(TileCoord tile, int level) const {
    const Band& band = bandAt(tile, level == waterLevel);
    if (band.patchTops.empty())
        return band.terrains.front();
    const double value = patchiness(centre(tile));
    return band.terrains[std::count_if(band.patchTops.begin(), band.patchTops.end(),
                                       [&](double top) { return value >= top; })];
}

bool Landform::isRampSite(TileCoord tile) const {
    // Even at the highest setting, most of a cliff stays one.
    constexpr double maxShareOfBlocks = 0.4;
    const Vec2 block = blockCentre(tile);
    return unitOf(keyed(m_seed + 6, floorToInt(block.x), floorToInt(block.y))) <
           m_rampShare * maxShareOfBlocks;
}

double Landform::trailDistance(TileCoord tile) const {
    constexpr double steepest = 0.1, gentlest = 0.001;
    const Vec2 at = centre(tile);
    const Vec2 slope{m_relief.elevation(at + Vec2{0.5, 0}) - m_relief.elevation(at - Vec2{0.5, 0}),
                     m_relief.elevation(at + Vec2{0, 0.5}) - m_relief.elevation(at - Vec2{0, 0.5})};
    const double tiles =
        (m_relief.elevation(at) - m_trailElevation) / std::clamp(length(slope), gentlest, steepest);
    return tiles * generatedLayout.spacing();
}

std::vector<Landform::Band> Landform::bandsOf(const BiomePlan& biome, bool ofWater) {
    const TerrainTable& table = *biome.terrains;
    std::vector<TerrainIndex> terrains = biome.terrain.members();
    std::erase_if(terrains, [&](TerrainIndex terrain) { return table[terrain].isWater() != ofWater; });
    sortStably(terrains, [&](TerrainIndex a, TerrainIndex b) { return table[a].height < table[b].height; });
    std::vector<Band> bands;
    for (const TerrainIndex terrain : terrains) {
        if (bands.empty() || table[bands.back().terrains.front()].height != table[terrain].height)
            bands.emplace_back();
        bands.back().terrains.push_back(terrain);
        bands.back().share += biome.shares[indexOf(terrain)];
    }
    return bands;
}

/// Makes the rivers wide enough to hold their share, with their banks as high as the shores of the lakes.
void Landform::fitRivers(std::vector<TileCoord> sample, double water, double inRivers) {
    const auto distanceOf = [&](TileCoord tile) { return m_relief.riverDistance(centre(tile)); };
    const double rivers = water * inRivers, halfWidth = Quantiles(sample, distanceOf).at(rivers);
    std::erase_if(sample, [&](TileCoord tile) { return distanceOf(tile) < halfWidth; });
    const Quantiles elevations(sample, [&](TileCoord tile) { return m_relief.elevation(centre(tile)); });
    m_relief.carveRivers(halfWidth, std::max(elevations.at(water - rivers, 1 - rivers), elevations.least()));
}

void Landform::fitLevels(const std::vector<TileCoord>& sample, double water, int terraces) {
    const Quantiles elevations(sample, [&](TileCoord tile) {
        return m_relief.elevation(m_hasFineShores ? centre(tile) : blockCentre(tile));
    });
    m_levelTops = {elevations.at(water)};
    for (int step = 0; step < terraces; ++step)
        m_levelTops.push_back(
            elevations.at(mix(water, 1, mix(lowlandShare, 1, static_cast<double>(step) / terraces))));
    m_trailElevation = elevations.at(mix(water, 1, lowlandShare / 2));
}

void Landform::fitBands(const BiomePlan& biome, std::vector<TileCoord> sample, bool ofWater) {
    std::vector<Band>& bands = ofWater ? m_waterBands : m_landBands;
    if (bands.empty() || (bands.size() == 1 && bands.front().terrains.size() == 1))
        return;
    std::erase_if(sample, [&](TileCoord tile) { return (levelAt(tile) == waterLevel) != ofWater; });
    double whole = 0, below = 0;
    for (const Band& band : bands)
        whole += band.share;
    const Quantiles values(sample, [&](TileCoord tile) { return bandValue(tile, ofWater); });
    for (Band& band : bands)
        band.top = values.at(below += band.share, whole);

    for (Band& band : bands) {
        if (band.terrains.size() == 1)
            continue;
        std::vector<TileCoord> own = sample;
        std::erase_if(own, [&](TileCoord tile) { return &bandAt(tile, ofWater) != &band; });
        const Quantiles patches(own, [&](TileCoord tile) { return patchiness(centre(tile)); });
        double before = 0;
        for (std::size_t i = 0; i + 1 < band.terrains.size(); ++i)
            band.patchTops.push_back(
                patches.at(before += biome.shares[indexOf(band.terrains[i])], band.share));
    }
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
    ByTerrain seen(biome.shares.size());
    std::vector<bool> hasLevel(m_levelTops.size() + 1);
    double error = 0;
    for (int column = 0; column < columns; ++column) {
        int behind = maxLevel;
        for (int row = 0; row < rows; ++row) {
            const TileCoord tile =
                generatedLayout.tileOf({openingReach.x * ((2 * column + 1.0) / columns - 1),
                                        openingReach.y * ((2 * row + 1.0) / rows - 1)});
            const int level = levelAt(tile);
            seen[indexOf(terrainAt(tile, level))] += each;
            hasLevel[level] = hasLevel[level] || row > 0;
            error += level > behind ? 5 * each * (level - behind) : 0;
            behind = level;
        }
    }
    for (std::size_t terrain = 0; terrain < seen.size(); ++terrain)
        error += std::abs(std::sqrt(seen[terrain]) - std::sqrt(biome.shares[terrain])) * 2;
    return error + 0.2 * static_cast<double>(std::count(hasLevel.begin() + lowland, hasLevel.end(), false));
}

} // namespace fauna
