#pragma once

#include "edits/map_layers.h"
#include "map/tile_layout.h"

#include <span>

// What the tools of the map editor do. A map that is given to them must have passed its checks.
namespace fauna {

enum class PaintLayer { Terrain, Level, Blocked, Scenery, Zone };

/// What a tool puts on a tile.
struct Paint {
    PaintLayer layer = PaintLayer::Terrain;
    /// An id, in a layer that has a legend. Otherwise it is empty, and `letter` is written as it is.
    std::string id = {};
    char letter = emptyTile;
    bool operator==(const Paint&) const = default;
};

/// A level map of the first standard terrain.
[[nodiscard]] Map blankMap(int columns, int rows);

/// Adds or removes columns on the right and rows at the bottom. New tiles carry on the terrain and the level
/// at the edge.
void resizeMap(Map& map, int columns, int rows);

[[nodiscard]] bool isOn(const Map& map, TileCoord tile);
/// The tile must be on the map.
[[nodiscard]] Paint paintAt(const Map& map, PaintLayer layer, TileCoord tile);
/// It passes over tiles that are off the map.
void paintTiles(Map& map, const Paint& paint, std::span<const TileCoord> tiles);

/// What a round brush, `width` tiles across, covers on its way from one tile to another. A thin stroke has no
/// gap at its corners, so a painted fence holds.
[[nodiscard]] std::vector<TileCoord> brushStroke(TileCoord from, TileCoord to, int width);
/// The tiles of a map from one corner to the opposite one.
[[nodiscard]] std::vector<TileCoord> rectangleOn(const Map& map, TileCoord from, TileCoord to);
/// The tiles that join `start` by their sides, and match it both in `layer` and in their terrain.
[[nodiscard]] std::vector<TileCoord> areaAround(const Map& map, PaintLayer layer, TileCoord start);

} // namespace fauna
