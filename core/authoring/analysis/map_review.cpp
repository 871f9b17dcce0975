#include "analysis/map_review.h"

#include "map/footing.h"

#include <algorithm>

namespace fauna {
namespace {

/// Divides a map's open ground into the areas that a walker can cross.
class GroundAreas {
public:
    GroundAreas(const TerrainTable& terrains, const MapPlan& map)
        : m_terrains(terrains), m_cells(*map.cells), m_columns(map.source->columns()),
          m_isReached(m_cells.size()) {}

    struct Area {
        std::vector<int> tiles; ///< Indices into the map's cells.
        bool touchesWater = false;
    };

    /// Empty if the tile is not open ground, or is in an area that has been given already.
    Area areaFrom(int start) {
        Area area;
        if (isOpen(start) && m_cells[start].level != waterLevel)
            reach(start, area);
        for (std::size_t next = 0; next < area.tiles.size(); ++next)
            for (const TileCoord side : tileSides)
                step(area.tiles[next], side, area);
        return area;
    }

private:
    [[nodiscard]] bool isOpen(int index) const {
        return !m_cells[index].isBlocked && !m_terrains[m_cells[index].terrain].isImpassable();
    }

    void reach(int index, Area& area) {
        if (!m_isReached[index])
            area.tiles.push_back(index);
        m_isReached[index] = true;
    }

    void step(int from, TileCoord side, Area& area) {
        const int column = from % m_columns + side.u, to = from + side.v * m_columns + side.u;
        if (column < 0 || column >= m_columns || !isIndex(to, m_cells) || !isOpen(to))
            return;
        const MapCell here = m_cells[from], there = m_cells[to];
        if (there.level == waterLevel)
            area.touchesWater = area.touchesWater || here.level == lowland;
        else if (canStep({here.level, here.isRamp}, {there.level, there.isRamp},
                         {.habitat = {}, .climbs = true}))
            reach(to, area);
    }

    const TerrainTable& m_terrains;
    const std::vector<MapCell>& m_cells;
    int m_columns;
    std::vector<bool> m_isReached;
};

void findCutOffGround(const TerrainTable& terrains, const MapPlan& map, MapReview& review) {
    // Nothing lives in a nook between a few blocked tiles.
    constexpr std::size_t fewestTiles = 4;
    GroundAreas areas(terrains, map);
    std::size_t largest = 0;
    for (int start = 0; start < countOf(*map.cells); ++start) {
        const GroundAreas::Area area = areas.areaFrom(start);
        if (area.touchesWater || area.tiles.size() < fewestTiles)
            continue;
        ++review.cutOffAreas;
        for (const int tile : area.tiles)
            review.isCutOff[tile] = true;
        if (area.tiles.size() > largest) {
            largest = area.tiles.size();
            review.largestCutOff = {start % map.source->columns(), start / map.source->columns()};
        }
    }
}

/// The terrains of the unblocked tiles that each biome rules, by its id. A biome that rules none is left out.
IdMap<TerrainSet> groundByBiome(const TerrainTable& terrains, const MapPlan& map) {
    std::vector<TerrainSet> byZone(map.biomes.size());
    for (const MapCell cell : *map.cells)
        if (!cell.isBlocked && cell.biome < byZone.size() && !byZone[cell.biome].has(cell.terrain))
            byZone[cell.biome] = byZone[cell.biome].unitedWith(terrains.only(cell.terrain));
    IdMap<TerrainSet> byBiome;
    for (std::size_t zone = 0; zone < byZone.size(); ++zone)
        if (!byZone[zone].isEmpty())
            byBiome[map.biomes[zone]] = byZone[zone].unitedWith(byBiome[map.biomes[zone]]);
    return byBiome;
}

} // namespace

MapReview reviewMap(const Catalog& catalog, const MapPlan& map) {
    MapReview review;
    review.isCutOff.resize(map.cells->size());
    review.hasWater = std::ranges::any_of(*map.cells, [](MapCell cell) { return cell.level == waterLevel; });
    if (review.hasWater)
        findCutOffGround(*catalog.terrains, map, review);
    for (const auto& [id, ground] : groundByBiome(*catalog.terrains, map))
        for (const Category& category : findPlan(catalog.biomes, id)->categories)
            for (const SpawnRow& row : category.rows)
                if (row.spawn->weight > 0 && !row.habitat.overlaps(ground))
                    review.rowsWithoutGround.push_back({id, row.spawn->species});
    return review;
}

} // namespace fauna
