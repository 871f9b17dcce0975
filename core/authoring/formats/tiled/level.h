#pragma once

#include "base/colour.h"
#include "base/text.h"
#include "formats/png_decoding.h"

#include <map>
#include <memory>

// A map made in the Tiled editor. It is called a level here, to tell it from a pack's Map.
//
// Places are given in *cells*, which are columns and rows, or in *level pixels*, which are the pixels of the
// level's art. Both start at the first corner of cell (0, 0): its top left, or its top if it is isometric.
namespace fauna::tiled {

/// A tile's number among those of all a level's tilesets, with flags in its top four bits. 0 is no tile.
using Gid = std::uint32_t;
inline constexpr Gid flippedAcross = 0x80000000, flippedDown = 0x40000000, flippedDiagonally = 0x20000000;

[[nodiscard]] constexpr Gid withoutFlips(Gid gid) {
    return gid & 0x0fffffff;
}

/// The most cells that all the layers of one level may hold.
inline constexpr std::int64_t maxLevelCells = std::int64_t{32} << 20;

/// Custom properties by name. Each value is text, and a flag's is "true" or "false".
using Properties = std::map<std::string, std::string>;

/// A picture that a tileset or a layer names.
struct ImageFile {
    std::string path = {};                  ///< From the current folder. It is empty if none is named.
    std::optional<Colour> transparent = {}; ///< The colour that stands for no pixel.
    Diagnostic namedAt = {};                ///< The file and line that name it.
    std::shared_ptr<const ArgbPicture> pixels = {}; ///< Null if it is unused, or could not be read.
};

/// What a tileset says of one of its tiles.
struct TileDetails {
    std::string className = {};
    Properties properties = {};
    Names terrains = {}; ///< The name at each corner or edge that its terrain set marks.
    bool hasCollisionShapes = false;
    ImageFile image = {}; ///< Its own picture, if the tileset is a collection of them.
    Box part = {};        ///< The part of that picture which it shows; all of it if this is empty.
};

struct Tileset {
    std::string name = {}; ///< No two in a level are the same.
    Gid firstGid = 1;
    ImageFile sheet = {};
    int tileWidth = 0, tileHeight = 0, margin = 0, spacing = 0; ///< In the sheet's pixels.
    Vec2 offset = {};                                           ///< Moves every tile, in level pixels.
    /// The point of a tile that an object's position gives, from (0, 0) at top left to (1, 1).
    Vec2 objectAnchor = {0, 1};
    bool fitsGrid = false; ///< Its tiles are drawn at the size of a cell, whatever their own.
    Properties properties = {};
    std::map<Gid, TileDetails> tiles = {}; ///< By number within the tileset. Plain tiles are left out.
    bool isMissing = false;                ///< Its file could not be read, so only its name is known.
};

/// A tile or a shape that lies free of the grid.
struct LevelObject {
    std::string className = {};
    Properties properties = {};
    bool isVisible = true;
    // These place a tile. `gid` is 0 for a shape.
    Gid gid = 0;
    Vec2 position = {}, size = {}; ///< In level pixels.
    double turns = 0;              ///< Clockwise, about the position.
    // These give a shape.
    std::vector<Vec2> outline = {}; ///< In cells. A point or a text has none.
    bool isClosed = true;
};

/// A layer, with what it inherits from the groups that it is in. It has cells, objects or an image.
struct Layer {
    std::string name = {};
    Names labels = {}; ///< Its class and name, and then those of each group round it.
    Properties properties = {};
    bool isVisible = true;
    double opacity = 1;
    Vec3 tint = {1, 1, 1}; ///< Multiplies red, green and blue.
    Vec2 offset = {};      ///< In level pixels.
    bool isTileLayer = false;
    Grid<Gid> cells = {};
    std::vector<LevelObject> objects = {}; ///< In the order that they are drawn.
    ImageFile image = {};

    [[nodiscard]] int tileCount() const;
};

struct Level {
    bool isIsometric = false;
    bool isInfinite = false;
    int tileWidth = 0, tileHeight = 0; ///< The size of a cell, in level pixels.
    Box bounds = {};                   ///< Its cells. An infinite level's are the fewest that hold its tiles.
    Pixel drawingOrder = {1, 1};       ///< Each is -1 if columns, or rows, are drawn from last to first.
    std::vector<Tileset> tilesets = {}; ///< By rising `firstGid`.
    std::vector<Layer> layers = {};     ///< From the bottom up, with groups flattened.
    Names filesUsed = {};               ///< The paths of the tilesets and pictures that it names.

    [[nodiscard]] Vec2 toPixels(Vec2 cells) const;
    [[nodiscard]] Vec2 toCells(Vec2 pixels) const;

    /// The position in `tilesets` of the one that holds a tile; -1 if none does.
    [[nodiscard]] int tilesetIndexOf(Gid gid) const;
    // These three need a tile that a tileset holds, as all do in a level that was read.
    [[nodiscard]] const Tileset& tilesetOf(Gid gid) const;
    /// From 0 within its tileset, as Tiled shows it.
    [[nodiscard]] Gid numberOf(Gid gid) const { return withoutFlips(gid) - tilesetOf(gid).firstGid; }
    [[nodiscard]] const TileDetails& detailsOf(Gid gid) const;
};

} // namespace fauna::tiled
