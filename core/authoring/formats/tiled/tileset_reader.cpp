#include "formats/tiled/tileset_reader.h"

#include "base/number.h"
#include "text/charsets.h"

#include <filesystem>
#include <set>

namespace fauna::tiled {
namespace {

Names namesIn(const Element& list) {
    Names names;
    for (const Element& item : list.items())
        names.push_back(item["name"].text());
    return names;
}

/// Adds the name at a position that is written as text, if there is one there.
void addNameAt(Names& found, const Names& names, std::string_view position, int firstPosition) {
    const int index = truncateToInt(parseNumber(trimmed(position)).value_or(-1)) - firstPosition;
    if (isIndex(index, names))
        found.push_back(names[index]);
}

/// A tile's eight marks go clockwise from its top edge, so that edges and corners alternate. Before
/// Tiled 1.5, XML gave them as the digits of one hexadecimal number, from the right.
Names wangMarksOf(const Element& tile) {
    const std::string written = tile["wangid"].text();
    if (!written.starts_with("0x"))
        return tile["wangid"].parts();
    Names marks;
    for (std::uint32_t digits = parseHex(written.substr(2)).value_or(0); digits != 0; digits >>= 4)
        marks.push_back(std::to_string(digits & 15));
    return marks;
}

void readWangSet(const Element& set, Tileset& tileset) {
    constexpr int marksOnTile = 8;
    const Names edges = namesIn(set[set.has("colors") ? "colors" : "edgecolors"]);
    const Names corners = namesIn(set[set.has("colors") ? "colors" : "cornercolors"]);
    for (const Element& tile : set["wangtiles"].items()) {
        Names& terrains = tileset.tiles[tile.requiredInteger("tileid", 0)].terrains;
        if (!terrains.empty())
            continue; // An earlier set has marked it.
        const Names marks = wangMarksOf(tile);
        for (int mark = 0; mark < std::min(countOf(marks), marksOnTile); ++mark)
            addNameAt(terrains, mark % 2 == 0 ? edges : corners, marks[mark], 1);
    }
}

/// Before Tiled 1.2, JSON gave a tile's number as its key.
Gid numberOfTile(const Element& tile) {
    const int keyed = positionOf(tile.key());
    return keyed >= 0 && !tile.has("id") ? keyed : tile.requiredInteger("id", 0);
}

/// `terrainNames` are those of the terrain types that came before Wang sets.
void readTile(const Element& tile, const Names& terrainNames, TileDetails& details) {
    constexpr int cornersOnTile = 4;
    details.className = tile.className();
    details.properties = tile.properties();
    const Names corners = tile["terrain"].parts();
    details.terrains.clear();
    for (int corner = 0; corner < std::min(countOf(corners), cornersOnTile); ++corner)
        addNameAt(details.terrains, terrainNames, corners[corner], 0);
    details.hasCollisionShapes =
        std::ranges::any_of(tile["objectgroup"]["objects"].items(),
                            [](const Element& shape) { return !shape.flag("point", false); });
    details.image = tile.image();
    details.part = Box{0, 0, tile.integer("width", 0, 0), tile.integer("height", 0, 0)}.moved(
        {tile.integer("x", 0, 0), tile.integer("y", 0, 0)});
}

/// Reads a word such as "topleft" or "center".
Vec2 anchorNamed(std::string_view alignment) {
    Vec2 anchor{0.5, 0.5};
    if (alignment.ends_with("left") || alignment.ends_with("right"))
        anchor.x = alignment.ends_with("left") ? 0 : 1;
    if (alignment.starts_with("top") || alignment.starts_with("bottom"))
        anchor.y = alignment.starts_with("top") ? 0 : 1;
    return anchor;
}

Tileset readTileset(const Element& source, bool isIsometric) {
    std::string alignment = source["objectalignment"].text();
    if (alignment.empty() || alignment == "unspecified")
        alignment = isIsometric ? "bottom" : "bottomleft";
    Tileset tileset{.name = source["name"].text(),
                    .sheet = source.image(),
                    .tileWidth = source.integer("tilewidth", 0, 0),
                    .tileHeight = source.integer("tileheight", 0, 0),
                    .margin = source.integer("margin", 0, 0),
                    .spacing = source.integer("spacing", 0, 0),
                    .offset = {source["tileoffset"].number("x"), source["tileoffset"].number("y")},
                    .objectAnchor = anchorNamed(alignment),
                    .fitsGrid = source["tilerendersize"].text() == "grid",
                    .properties = source.properties()};
    const Names terrainNames = namesIn(source["terrains"]);
    for (const Element& tile : source["tiles"].items())
        readTile(tile, terrainNames, tileset.tiles[numberOfTile(tile)]);
    // Before Tiled 1.2, JSON kept the tiles' properties apart.
    for (const Element& tile : source["tileproperties"].items())
        for (const Element& property : tile.items())
            tileset.tiles[numberOfTile(tile)].properties[property.key()] = property.text();
    for (const Element& set : source["wangsets"].items())
        readWangSet(set, tileset);
    return tileset;
}

Result<Tileset> readTilesetFile(const std::string& path, const FileAccess& files, bool isIsometric) {
    const Result<std::string> bytes = files.read ? files.read(path) : failure("it is not at hand; supply it");
    const Result<DecodedText> decoded = bytes ? decodeText(*bytes) : Failure{bytes.problems};
    if (!decoded)
        return Failure{decoded.problems};
    try {
        const SourceFile file(path, decoded->text);
        const std::string type = file.root()["type"].text();
        if (type != "tileset" && !(type.empty() && file.root().has("tilewidth")))
            file.root().refuse("this is not a Tiled tileset; name a .tsx or .tsj file");
        return {readTileset(file.root(), isIsometric)};
    } catch (const Refusal& refusal) {
        return Failure{{refusal.problem}};
    }
}

Tileset readOutsideTileset(const Element& entry, const FileAccess& files, Level& level,
                           Diagnostics& warnings) {
    const std::string path = entry.path("source");
    level.filesUsed.push_back(path);
    Result<Tileset> tileset = readTilesetFile(path, files, level.isIsometric);
    if (tileset)
        return std::move(*tileset);
    const Diagnostic& cause = tileset.problems.front();
    const std::string line = cause.line > 1 ? "at its line " + std::to_string(cause.line) + ", " : "";
    warnings.push_back(entry["source"].problem(
        Severity::Warning,
        "the tileset " + path + " was left out, so little is known of its tiles: " + line + cause.message));
    return {.name = std::filesystem::path(path).stem().string(), .isMissing = true};
}

} // namespace

void readTilesets(const Element& root, const FileAccess& files, Level& level, Diagnostics& warnings) {
    constexpr int maxTilesets = 256;
    std::set<std::string> names;
    for (const Element& entry : root["tilesets"].items()) {
        if (countOf(level.tilesets) == maxTilesets)
            entry.refuse("a level may have up to 256 tilesets; remove those that it does not use");
        Tileset tileset = entry.has("source") ? readOutsideTileset(entry, files, level, warnings)
                                              : readTileset(entry, level.isIsometric);
        tileset.firstGid = entry.requiredInteger("firstgid", 1);
        // Corrections find their tiles by this name.
        const std::string wanted = tileset.name.empty() ? "tileset" : tileset.name;
        tileset.name = wanted;
        for (int number = 2; !names.insert(tileset.name).second; ++number)
            tileset.name = wanted + " " + std::to_string(number);
        level.tilesets.push_back(std::move(tileset));
    }
    std::ranges::stable_sort(level.tilesets, {}, &Tileset::firstGid);
}

} // namespace fauna::tiled
