#pragma once

#include "map/tile_map.h"

// Turning one of a pack's maps into the land of a world.
namespace fauna {

/// The biomes that rule on a map, each once. The first is `outsideZones` or, if that is empty, the map's own.
/// The pack must have a biome.
[[nodiscard]] Names biomesOn(const MapPlan& plan, const std::string& outsideZones = {});

[[nodiscard]] TileLayout layoutOf(const Map& map);
[[nodiscard]] MapStyle styleOf(const Map& map);

/// A map's cells, whose biomes are indices into `biomes`. Those must be as `biomesOn` gives them.
[[nodiscard]] std::vector<MapCell> cellsOf(const MapPlan& plan, const Names& biomes);

} // namespace fauna
