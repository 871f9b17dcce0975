#include "formats/tiled/biome_choice.h"

#include <array>

namespace fauna::tiled {
namespace {

/// How many tiles of each terrain are not blocked.
ByTerrain openTilesOf(const Map& map, const TerrainTable& terrains) {
    std::array<double, 256> byLetter{};
    for (int row = 0; row < map.rows(); ++row)
        for (int column = 0; column < map.columns(); ++column)
            if (map.blocked.empty() || map.blocked[row][column] != blockedTile)
                ++byLetter[static_cast<unsigned char>(map.terrain.rows[row][column])];
    IdMap<double> byId;
    for (const auto& [id, letter] : map.terrain.legend)
        byId[id] = byLetter[static_cast<unsigned char>(letter[0])];
    return terrains.valuesIn(byId);
}

/// The terrains that a biome's walkers live on, and those that its swimmers live in. Fliers suit any map, and
/// a heron that wades does not make up for fish.
TerrainSet inhabitedIn(const Catalog& catalog, const BiomePlan& biome) {
    TerrainSet inhabited;
    for (const Category& category : biome.categories)
        for (const SpawnRow& row : category.rows) {
            const Movement mode = catalog.species[row.species].usualMode();
            if (row.spawn->weight > 0 && row.hasTags && row.hasPopulation && mode != Movement::Fly)
                inhabited =
                    inhabited.unitedWith(mode == Movement::Swim ? row.habitat : row.habitat.withoutWater());
        }
    return inhabited;
}

/// The share of the tiles of `kinds` that are inhabited; 1 if the map has none.
double inhabitedShare(const ByTerrain& tiles, TerrainSet kinds, TerrainSet inhabited) {
    double all = 0, lived = 0;
    for (const TerrainIndex terrain : kinds.members()) {
        all += tiles[indexOf(terrain)];
        lived += inhabited.has(terrain) ? tiles[indexOf(terrain)] : 0;
    }
    return all > 0 ? lived / all : 1;
}

/// The cosine between the map's mix of land and the biome's, from 0 to 1.
double likenessOfLand(const ByTerrain& tiles, const ByTerrain& shares, TerrainSet land) {
    double both = 0, tilesSquared = 0, sharesSquared = 0;
    for (const TerrainIndex terrain : land.members()) {
        const double count = tiles[indexOf(terrain)], share = shares[indexOf(terrain)];
        both += count * share;
        tilesSquared += count * count;
        sharesSquared += share * share;
    }
    return both > 0 ? both / std::sqrt(tilesSquared * sharesSquared) : 0;
}

} // namespace

BiomeChoice chooseBiome(const Catalog& catalog, const Map& map) {
    // Below 1, so that no likeness makes up for empty land or empty water.
    constexpr double likenessWeight = 0.9;
    const TerrainTable& terrains = *catalog.terrains;
    const ByTerrain tiles = openTilesOf(map, terrains);
    const TerrainSet land = terrains.with(&Terrain::walk).withoutWater(),
                     water = terrains.with(&Terrain::swim);
    BiomeChoice best;
    double bestScore = -1;
    for (const BiomePlan& biome : catalog.biomes) {
        const TerrainSet inhabited = inhabitedIn(catalog, biome);
        const double onLand = inhabitedShare(tiles, land, inhabited);
        const double inWater = inhabitedShare(tiles, water, inhabited);
        const double likeness = likenessOfLand(tiles, terrains.valuesOrLikeIn(biome.source->terrain), land);
        if (const double score = onLand + inWater + likenessWeight * likeness; score > bestScore) {
            bestScore = score;
            best = {biome.id, onLand == 0, inWater == 0};
        }
    }
    return best;
}

} // namespace fauna::tiled
