#include "map/pack_maps.h"

namespace fauna {

Names biomesOn(const MapPlan& plan, const std::string& outsideZones) {
    assert(!plan.biomes.empty());
    Names biomes{outsideZones.empty() ? plan.biomes.front() : outsideZones};
    for (const std::string& zone : std::span(plan.biomes).subspan(1))
        if (zone != biomes.front())
            biomes.push_back(zone);
    return biomes;
}

TileLayout layoutOf(const Map& map) {
    return map.projection == MapProjection::Isometric ? TileLayout::diamonds(map.tileSize)
                                                      : TileLayout::squares(map.tileSize);
}

MapStyle styleOf(const Map& map) {
    return {map.beaches, map.growsScenery, map.fences};
}

std::vector<MapCell> cellsOf(const MapPlan& plan, const Names& biomes) {
    std::vector<MapCell> cells = *plan.cells;
    // The indices differ only if a zone has the same biome as the land outside the zones.
    if (biomes.size() < plan.biomes.size())
        for (MapCell& cell : cells)
            if (cell.biome > 0)
                cell.biome = static_cast<std::uint8_t>(indexOf(biomes, plan.biomes[cell.biome]));
    return cells;
}

} // namespace fauna
