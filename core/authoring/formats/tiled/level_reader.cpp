#include "formats/tiled/level_reader.h"

#include "formats/tiled/layer_cells.h"
#include "formats/tiled/object_reader.h"
#include "formats/tiled/picture_loader.h"
#include "formats/tiled/tileset_reader.h"
#include "pack/map.h"
#include "text/charsets.h"

namespace fauna::tiled {
namespace {

/// Whether the text opens with that bracket and holds any of the marks.
bool isMarked(std::string_view text, char bracket, std::initializer_list<std::string_view> marks) {
    return trimmed(text).starts_with(bracket) && std::ranges::any_of(marks, [text](std::string_view mark) {
               return text.find(mark) != std::string_view::npos;
           });
}

/// The smallest box that holds every cell with a tile.
Box boxOfTiles(const Grid<Gid>& cells) {
    Box box;
    forEachPixel(cells.box(), [&](Pixel cell) {
        if (cells[cell] != 0)
            box = box.unitedWith(Box{0, 0, 1, 1}.moved(cell));
    });
    return box;
}

/// The layer or group `source`, without its content, as it is when it lies in `group`.
Layer layerWithin(const Layer& group, const Element& source) {
    Layer layer{.name = source["name"].text(),
                .labels = {source["class"].text(), source["name"].text()},
                .properties = source.properties(),
                .isVisible = group.isVisible && source.flag("visible", true),
                .opacity = group.opacity * std::clamp(source.number("opacity", 1), 0.0, 1.0),
                .tint = group.tint,
                .offset = group.offset + Vec2{source.number("offsetx"), source.number("offsety")}};
    layer.labels.insert(layer.labels.end(), group.labels.begin(), group.labels.end());
    layer.properties.insert(group.properties.begin(), group.properties.end());

    // A tint is #RRGGBB or #AARRGGBB.
    const std::string digits = replaced(source["tintcolor"].text(), "#", "");
    if (const std::optional<std::uint32_t> argb = parseHex(digits)) {
        const Colour tint{*argb & 0xffffff};
        layer.tint = multiplied(layer.tint, {tint.red() / 255.0, tint.green() / 255.0, tint.blue() / 255.0});
        layer.opacity *= digits.size() == 8 ? alphaOf(*argb) / 255.0 : 1;
    }
    return layer;
}

class LevelReader {
public:
    LevelReader(const Element& root, const FileAccess& files) : m_root(root), m_files(files) {}

    Result<Level> read() && {
        requireSupportedLevel();
        readGrid();
        readTilesets(m_root, m_files, m_level, m_warnings);
        readLayers(m_root, {});
        if (m_level.bounds.isEmpty())
            m_root.refuse("this infinite level has no tiles, so it has no size; paint some in Tiled");
        loadPictures(m_level, m_usedTiles, m_files, m_warnings);
        return {std::move(m_level), std::move(m_warnings)};
    }

private:
    void requireSupportedLevel() const {
        const std::string type = m_root["type"].text(), orientation = m_root["orientation"].text();
        if (type == "tileset" || (type.empty() && !m_root.has("layers")))
            m_root.refuse("this is a Tiled tileset; import a level that uses it");
        if (!type.empty() && type != "map")
            m_root.refuse("this is not a Tiled level; import a .tmx or .tmj file");
        const std::string remedy = "; use a level whose orientation is orthogonal or isometric";
        if (orientation == "hexagonal" || orientation == "staggered")
            m_root["orientation"].refuse("this is a " + orientation + " map, which cannot be imported" +
                                         remedy);
        if (orientation != "orthogonal" && orientation != "isometric")
            m_root["orientation"].refuse("the orientation " + inQuotes(orientation) + " is not known" +
                                         remedy);
    }

    void readGrid() {
        m_level.isIsometric = m_root["orientation"].text() == "isometric";
        m_level.isInfinite = m_root.flag("infinite", false);
        m_level.tileWidth = m_root.requiredInteger("tilewidth", 1);
        m_level.tileHeight = m_root.requiredInteger("tileheight", 1);
        const std::string order = m_root["renderorder"].text();
        if (!m_level.isIsometric)
            m_level.drawingOrder = {order.starts_with("left") ? -1 : 1, order.ends_with("up") ? -1 : 1};
        if (m_level.isInfinite)
            return;
        m_level.bounds = {0, 0, m_root.requiredInteger("width", 1), m_root.requiredInteger("height", 1)};
        requireSize(m_root["width"], "the level", m_level.bounds);
    }

    static void requireSize(const Element& source, const std::string& subject, Box box) {
        if (box.width() > maxPackMapSide || box.height() > maxPackMapSide)
            source.refuse(subject + " spans " + std::to_string(box.width()) + " x " +
                          std::to_string(box.height()) + " tiles, and a map has up to " +
                          std::to_string(maxPackMapSide) + " a side; crop or split the level in Tiled");
    }

    void readLayers(const Element& holder, const Layer& group) {
        constexpr int maxLayers = 1024;
        for (const Element& source : holder["layers"].items()) {
            if (++m_layerCount > maxLayers)
                source.refuse("a level may have up to 1024 layers and groups; merge some in Tiled");
            Layer layer = layerWithin(group, source);
            const std::string type = source["type"].text();
            if (type == "group") {
                readLayers(source, layer);
                continue;
            }
            if (type == "tilelayer")
                readTileLayer(source, layer);
            else if (type == "objectgroup")
                readObjectLayer(source, layer);
            else if (type == "imagelayer")
                readImageLayer(source, layer);
            else
                source.refuse("the type of this layer is missing or not known; save the file again in Tiled");
            m_level.layers.push_back(std::move(layer));
        }
    }

    void readTileLayer(const Element& source, Layer& layer) {
        layer.isTileLayer = true;
        if (m_level.isInfinite) {
            layer.cells = readChunks(source);
            return;
        }
        const Box box{0, 0, source.integer("width", 1, m_level.bounds.width()),
                      source.integer("height", 1, m_level.bounds.height())};
        layer.cells = readCells(source, source, box);
    }

    /// Joins the chunks of an infinite layer, and widens the level's bounds to hold them.
    Grid<Gid> readChunks(const Element& source) {
        constexpr int leastCoordinate = -(1 << 28);
        std::vector<Element> holders = source["chunks"].items();
        if (!trimmed(source["data"].text()).empty())
            holders.push_back(source);
        std::vector<Grid<Gid>> chunks;
        Box filled;
        for (const Element& holder : holders) {
            const Box size{0, 0, holder.requiredInteger("width", 1), holder.requiredInteger("height", 1)};
            const Pixel corner{holder.integer("x", leastCoordinate, 0),
                               holder.integer("y", leastCoordinate, 0)};
            chunks.push_back(readCells(source, holder, size.moved(corner)));
            filled = filled.unitedWith(boxOfTiles(chunks.back()));
            m_level.bounds = m_level.bounds.unitedWith(filled);
            requireSize(holder, "with this chunk, the level", m_level.bounds);
        }
        // The chunks were counted, but they may lie far apart.
        std::int64_t gaps = areaOf(filled);
        for (const Grid<Gid>& chunk : chunks)
            gaps -= areaOf(chunk.box());
        countCells(source, std::max<std::int64_t>(gaps, 0));

        Grid<Gid> cells(filled);
        for (const Grid<Gid>& chunk : chunks)
            forEachPixel(chunk.box().clippedTo(filled), [&](Pixel cell) { cells[cell] = chunk[cell]; });
        return cells;
    }

    /// `holder` is the layer itself, or one of its chunks. Sizes are checked before anything is unpacked.
    Grid<Gid> readCells(const Element& layer, const Element& holder, Box box) {
        requireSize(holder, "this layer", box);
        countCells(holder, areaOf(box));
        Grid<Gid> cells = decodeCells(layer, holder["data"], box);
        const Element data = holder["data"];
        Gid previous = 0;
        for (int index = 0; index < countOf(cells.cells()); ++index) {
            if (withoutFlips(cells[index]) == 0)
                cells[index] = 0;
            else if (cells[index] != previous)
                noteUse(data, cells[index]);
            previous = cells[index];
        }
        return cells;
    }

    static std::int64_t areaOf(Box box) { return std::int64_t{box.width()} * box.height(); }

    void countCells(const Element& source, std::int64_t count) {
        m_cellCount += count;
        if (m_cellCount > maxLevelCells)
            source.refuse("the layers hold more than 32 million cells in all; merge or remove some in Tiled");
    }

    void noteUse(const Element& source, Gid gid) {
        constexpr std::size_t maxUsedTiles = 65536;
        if (!m_usedTiles.insert(withoutFlips(gid)).second)
            return;
        if (m_level.tilesetIndexOf(gid) < 0)
            source.refuse("tile " + std::to_string(withoutFlips(gid)) +
                          " belongs to none of the level's tilesets; add its tileset to the level");
        if (m_usedTiles.size() > maxUsedTiles)
            source.refuse("the level uses more than 65536 different tiles; split it in Tiled");
    }

    void readObjectLayer(const Element& source, Layer& layer) {
        layer.objects = readObjects(source, m_level);
        for (const LevelObject& object : layer.objects)
            if (object.gid != 0)
                noteUse(source, object.gid);
        if (std::ranges::any_of(source["objects"].items(),
                                [](const Element& item) { return item.has("template"); }))
            m_warnings.push_back(source.problem(
                Severity::Warning, "the layer " + inQuotes(layer.name) +
                                       " has objects whose templates were not read; if they block animals, "
                                       "detach them in Tiled"));
    }

    void readImageLayer(const Element& source, Layer& layer) const {
        layer.image = source.image();
        // Tiled places a picture from the left tip of an isometric level, and level pixels start at its top.
        if (m_level.isIsometric)
            layer.offset.x -= m_root.number("height") * m_level.tileWidth / 2;
    }

    Element m_root;
    const FileAccess& m_files;
    Level m_level;
    Diagnostics m_warnings;
    std::set<Gid> m_usedTiles; ///< Without their flips.
    std::int64_t m_cellCount = 0;
    int m_layerCount = 0;
};

} // namespace

bool looksLikeTiledFile(std::string_view text) {
    return looksLikeLevel(text) || isMarked(text, '<', {"<tileset"}) ||
           isMarked(text, '{', {"\"tilewidth\""});
}

/// Tiled sorts the keys of its JSON, so a file that was cut short has only the first of these.
bool looksLikeLevel(std::string_view text) {
    return isMarked(text, '<', {"<map"}) ||
           isMarked(text, '{', {"\"compressionlevel\"", "\"tilelayer\"", "\"tilesets\""});
}

Result<Level> readLevel(const std::string& path, std::string_view text, const FileAccess& files) {
    try {
        const SourceFile file(path, text);
        return LevelReader(file.root(), files).read();
    } catch (const Refusal& refusal) {
        return Failure{{refusal.problem}};
    }
}

Result<Level> openLevel(const std::string& path, const FileAccess& files) {
    const Result<std::string> bytes = files.read(path);
    Result<DecodedText> decoded = bytes ? decodeText(*bytes) : Failure{bytes.problems};
    if (decoded)
        return readLevel(path, decoded->text, files);
    for (Diagnostic& problem : decoded.problems)
        problem.file = path;
    return Failure{std::move(decoded.problems)};
}

} // namespace fauna::tiled
