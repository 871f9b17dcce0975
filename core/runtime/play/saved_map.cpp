#include "play/saved_map.h"

#include "map/pack_maps.h"

namespace fauna {
namespace {

Names kitIdsOf(const Catalog& catalog) {
    Names ids;
    for (const auto& kit : catalog.kits)
        ids.push_back(kit.first);
    return ids;
}

/// The saved biomes that the pack still has, or else its first.
Names biomesToOpen(const SavedWorld& saved, const Catalog& catalog, Misfits& misfits) {
    Names kept;
    for (const SavedBiome& biome : saved.biomes) {
        if (findPlan(catalog.biomes, biome.id) == nullptr)
            misfits.add("the pack no longer has the biome " + inQuotes(biome.id) +
                        ", so other land takes its place and its counts are gone");
        else if (indexOf(kept, biome.id) < 0)
            kept.push_back(biome.id);
    }
    return kept.empty() ? Names{defaultBiome(catalog)->id} : kept;
}

/// Turns the indices of a saved cell into those of a catalog and of a world's biomes.
class CellTranslator {
public:
    CellTranslator(const SavedWorld& saved, const Catalog& catalog, const Names& biomes, Misfits& misfits)
        : m_saved(saved.map), m_table(*catalog.terrains), m_misfits(misfits) {
        for (const std::string& id : saved.map.terrains)
            m_terrains.push_back(m_table.find(id));
        for (const std::string& id : saved.map.kits) {
            const auto kit = catalog.kits.find(id);
            m_kits.push_back(kit == catalog.kits.end()
                                 ? MapCell::cleared
                                 : static_cast<int>(std::distance(catalog.kits.begin(), kit)));
        }
        for (const SavedBiome& biome : saved.biomes)
            m_biomes.push_back(std::max(indexOf(biomes, biome.id), 0));
    }

    [[nodiscard]] MapCell translated(MapCell cell) {
        std::optional<TerrainIndex>& terrain = m_terrains[indexOf(cell.terrain)];
        if (!terrain) {
            terrain =
                whereItCanMove(m_table, cell.level == waterLevel ? Movement::Swim : Movement::Walk).first();
            m_misfits.add("the pack no longer has the terrain " +
                          inQuotes(m_saved.terrains[indexOf(cell.terrain)]) + ", so " +
                          inQuotes(m_table.idOf(*terrain)) + " takes its place");
        }
        cell.terrain = *terrain;
        cell.level = levelOf(m_table[cell.terrain], std::max(cell.level - lowland, 0));
        cell.isRamp = cell.isRamp && cell.level != waterLevel;
        cell.biome = static_cast<std::uint8_t>(m_biomes[cell.biome]);
        if (cell.scenery >= 0)
            cell.scenery = static_cast<std::int16_t>(m_kits[cell.scenery]);
        return cell;
    }

private:
    const SavedMap& m_saved;
    const TerrainTable& m_table;
    Misfits& m_misfits;
    std::vector<std::optional<TerrainIndex>> m_terrains;
    std::vector<int> m_kits, m_biomes;
};

TileLayout layoutOf(const SavedMap& saved) {
    return saved.isIsometric ? TileLayout::diamonds(saved.tileSize) : TileLayout::squares(saved.tileSize);
}

/// Whether every saved tile still has its place on a map.
bool stillHolds(const Map& map, const SavedMap& saved) {
    return (map.projection == MapProjection::Isometric) == saved.isIsometric &&
           map.tileSize == saved.tileSize && map.columns() >= saved.columns && map.rows() >= saved.rows;
}

TileMap withGamesChanges(const MapPlan& plan, const Names& biomes, const SavedMap& saved,
                         CellTranslator translator) {
    const Map& map = *plan.source;
    std::vector<MapCell> cells = cellsOf(plan, biomes);
    int first = 0;
    for (const SavedTiles& run : saved.tiles) {
        for (int index = first; run.isChanged && index < first + run.count; ++index) {
            MapCell& cell = cells[index / saved.columns * map.columns() + index % saved.columns];
            MapCell changed = translator.translated(run.cell);
            changed.biome = cell.biome;
            changed.scenery = cell.scenery;
            cell = changed;
        }
        first += run.count;
    }
    return {layoutOf(map), map.columns(), std::move(cells), styleOf(map)};
}

TileMap asSaved(const SavedMap& saved, CellTranslator translator) {
    std::vector<MapCell> cells;
    for (const SavedTiles& run : saved.tiles)
        cells.insert(cells.end(), run.count, translator.translated(run.cell));
    return {layoutOf(saved), saved.columns, std::move(cells), saved.style};
}

} // namespace

SavedMap captureMap(const Environment& environment) {
    const TileMap& map = environment.map;
    if (!map.isFinite())
        return {};
    const MapPlan* plan = findPlan(environment.catalog->maps, environment.mapId);
    SavedMap saved{.isIsometric = map.layout().isDiamond(),
                   .columns = map.columns(),
                   .rows = map.rows(),
                   .tileSize = map.layout().size(),
                   .style = map.style(),
                   .id = environment.mapId,
                   .keepsItsOwnBiome =
                       plan != nullptr && plan->biomes.front() == environment.biomes.front()->id,
                   .terrains = environment.catalog->terrains->ids(),
                   .kits = map.mayHaveScenery() ? kitIdsOf(*environment.catalog) : Names{}};
    for (std::size_t index = 0; index < map.cells().size(); ++index) {
        const MapCell cell = map.cells()[index];
        const bool isChanged = plan != nullptr && !cell.hasSameGround((*plan->cells)[index]);
        if (!saved.tiles.empty() && saved.tiles.back().cell == cell &&
            saved.tiles.back().isChanged == isChanged)
            ++saved.tiles.back().count;
        else
            saved.tiles.push_back({cell, 1, isChanged});
    }
    return saved;
}

void restoreLand(WorldSetup& setup, const SavedWorld& saved, const Catalog& catalog, Misfits& misfits) {
    Names biomes = biomesToOpen(saved, catalog, misfits);
    const MapPlan* plan = findPlan(catalog.maps, saved.map.id);
    if (saved.map.columns > 0 && plan != nullptr && stillHolds(*plan->source, saved.map)) {
        const bool keepsGamesBiome = !saved.map.keepsItsOwnBiome && biomes.front() == saved.biomes.front().id;
        biomes = biomesOn(*plan, keepsGamesBiome ? biomes.front() : "");
        putOnMap(setup, withGamesChanges(*plan, biomes, saved.map, {saved, catalog, biomes, misfits}));
        setup.mapId = plan->id;
    } else if (saved.map.columns > 0) {
        if (!saved.map.id.empty())
            misfits.add(
                "the pack's map " + inQuotes(saved.map.id) +
                " has gone, shrunk or changed its tiles' shape, so the world keeps the land that it had");
        putOnMap(setup, asSaved(saved.map, {saved, catalog, biomes, misfits}));
    }
    setup.biome = joined(biomes, ",");
}

} // namespace fauna
