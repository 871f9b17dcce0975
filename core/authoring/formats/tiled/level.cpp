#include "formats/tiled/level.h"

#include <cassert>

namespace fauna::tiled {

int Layer::tileCount() const {
    return static_cast<int>(std::ranges::count_if(cells.cells(), [](Gid gid) { return gid != 0; }));
}

Vec2 Level::toPixels(Vec2 cells) const {
    const Vec2 tiles = isIsometric ? Vec2{cells.x - cells.y, cells.x + cells.y} * 0.5 : cells;
    return {tiles.x * tileWidth, tiles.y * tileHeight};
}

Vec2 Level::toCells(Vec2 pixels) const {
    const Vec2 tiles{pixels.x / tileWidth, pixels.y / tileHeight};
    return isIsometric ? Vec2{tiles.y + tiles.x, tiles.y - tiles.x} : tiles;
}

int Level::tilesetIndexOf(Gid gid) const {
    const auto next = std::ranges::upper_bound(tilesets, withoutFlips(gid), {}, &Tileset::firstGid);
    return static_cast<int>(next - tilesets.begin()) - 1;
}

const Tileset& Level::tilesetOf(Gid gid) const {
    const int index = tilesetIndexOf(gid);
    assert(index >= 0);
    return tilesets[index];
}

const TileDetails& Level::detailsOf(Gid gid) const {
    static const TileDetails plain;
    const Tileset& tileset = tilesetOf(gid);
    const auto found = tileset.tiles.find(numberOf(gid));
    return found != tileset.tiles.end() ? found->second : plain;
}

} // namespace fauna::tiled
