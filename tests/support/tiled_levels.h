#pragma once

#include "support.h"

#include "formats/tiled/level_reader.h"

// Small Tiled levels for tests, which use the tilesets and pictures in tests/fixtures/tiled. The six tiles of
// ground.png are green, dark blue, sandy, red, a small mark, and a brown prop that hides most of its cell.
namespace fauna::test {

inline std::string levelFixture(const QString& name) {
    return sourcePath("tests/fixtures/tiled/" + name).toStdString();
}

/// A level of 8-pixel tiles. `content` starts on line 2.
inline QString levelText(int columns, int rows, const QString& content, const QString& attributes = {}) {
    return QString("<map orientation='orthogonal' width='%1' height='%2' tilewidth='8' tileheight='8' ")
               .arg(columns)
               .arg(rows) +
           attributes + ">\n" + content + "\n</map>\n";
}

/// The tiles of ground.png, of which nothing is said but `details`. It takes one line.
inline QString plainTileset(const QString& details = {}) {
    return "<tileset firstgid='1' name='ground' tilewidth='8' tileheight='8' spacing='1' margin='1'>"
           "<image source='ground.png'/>" +
           details + "</tileset>";
}

inline QString csvLayer(const QString& name, const QString& cells, const QString& attributes = {}) {
    return "<layer name='" + name + "' " + attributes + "><data encoding='csv'>" + cells + "</data></layer>";
}

/// Reads the text as if it lay among the fixtures.
inline Result<tiled::Level> readLevelText(const QString& text) {
    return tiled::readLevel(levelFixture("level.tmx"), text.toStdString(), {readFile});
}

inline QString describeAll(const Diagnostics& problems) {
    QStringList lines;
    for (const Diagnostic& problem : problems)
        lines << toQt(describe(problem));
    return lines.join('\n');
}

/// The rows of a map's layer, with spaces between.
inline QString rowsText(const Names& rows) {
    return toQt(joined(rows, " "));
}

/// The id of the terrain on one tile.
inline QString terrainAt(const Map& map, int column, int row) {
    for (const auto& [id, letter] : map.terrain.legend)
        if (letter[0] == map.terrain.rows.at(row).at(column))
            return toQt(id);
    return {};
}

} // namespace fauna::test
