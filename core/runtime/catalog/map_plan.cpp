#include "catalog/map_plan.h"

namespace fauna {
namespace {

/// A value for each byte that a row may hold.
using ByLetter = std::array<int, 256>;

std::size_t codeOf(char letter) {
    return static_cast<unsigned char>(letter);
}

class MapChecker {
public:
    MapChecker(const Map& map, Diagnostics& problems) : m_map(map), m_problems(problems) {}

    /// Reports only the first row that is wrong, since one slip often makes them all so.
    void checkRows(const Names& rows, const std::string& letters, const Path& path) {
        if (!rows.empty() && countOf(rows) != m_map.rows())
            return report(path, "this layer has " + std::to_string(rows.size()) +
                                    " rows and the terrain has " + std::to_string(m_map.rows()) +
                                    "; give them the same number");
        ByLetter isKnown{};
        for (const char letter : letters)
            isKnown[codeOf(letter)] = 1;
        for (int row = 0; row < countOf(rows); ++row) {
            const std::string& text = rows[row];
            const auto stray = std::find_if(text.begin(), text.end(),
                                            [&](char letter) { return isKnown[codeOf(letter)] == 0; });
            if (stray != text.end())
                return report(path / row,
                              "tile " + std::to_string(stray - text.begin() + 1) +
                                  " of this row has a letter that means nothing here; use one of " +
                                  inQuotes(letters));
            if (countOf(text) != m_map.columns())
                return report(path / row, "this row has " + std::to_string(text.size()) +
                                              " tiles and the terrain's first has " +
                                              std::to_string(m_map.columns()) +
                                              "; make them the same length");
        }
    }

    /// `letters` are those that the layer may hold besides its legend's.
    void checkLayer(const IdMap<std::string>& legend, const Names& rows, std::string letters,
                    const Path& path) {
        for (const auto& [id, letter] : legend) {
            if (letter.size() != 1 || !(isLetter(letter[0]) || isDigit(letter[0])))
                return report(path / "legend" / id, "a legend gives each id one letter or digit; write one");
            if (letters.find(letter) != std::string::npos)
                return report(path / "legend" / id,
                              inQuotes(letter) + " already stands for another id; choose another letter");
            letters += letter;
        }
        checkRows(rows, letters, path / "rows");
    }

    void report(Path path, std::string message) {
        m_problems.push_back({.message = std::move(message), .path = std::move(path)});
    }

private:
    const Map& m_map;
    Diagnostics& m_problems;
};

/// Calls `use(cell, letter)` for each tile of a layer.
template <class Use> void readLayer(const Names& rows, std::vector<MapCell>& cells, Use&& use) {
    auto cell = cells.begin();
    for (const std::string& row : rows)
        for (const char letter : row)
            use(*cell++, letter);
}

} // namespace

void checkMap(const Map& map, const Path& path, Diagnostics& problems) {
    MapChecker checker(map, problems);
    if (map.columns() < 1 || map.columns() > maxPackMapSide)
        return checker.report(path / "terrain" / "rows",
                              "a map is from 1 to 1024 tiles a side; give its terrain rows of that size");
    checker.checkLayer(map.terrain.legend, map.terrain.rows, "", path / "terrain");
    checker.checkRows(map.levels, ".01234abcd", path / "levels");
    checker.checkRows(map.blocked, {emptyTile, blockedTile}, path / "blocked");
    checker.checkLayer(map.scenery.legend, map.scenery.rows, {emptyTile, clearedTile}, path / "scenery");
    checker.checkLayer(map.zones.legend, map.zones.rows, {emptyTile}, path / "zones");
}

MapPlan planMap(const Pack& pack, const TerrainTable& terrains, const std::string& id,
                const std::string& usualBiome) {
    MapPlan plan{id, pack.maps.at(id), {}, {}};
    const Map& map = *plan.source;
    if (!usualBiome.empty())
        plan.biomes.push_back(map.biome.empty() ? usualBiome : map.biome);

    ByLetter terrainOf{}, biomeOf{}, sceneryOf{};
    for (const auto& [terrain, letter] : map.terrain.legend)
        terrainOf[codeOf(letter[0])] = indexOf(terrains.ids(), terrain);
    for (const auto& [biome, letter] : map.zones.legend) {
        // A zone of the map's own biome is listed again, since a game may put another outside the zones.
        biomeOf[codeOf(letter[0])] = countOf(plan.biomes);
        plan.biomes.push_back(biome);
    }
    sceneryOf[codeOf(emptyTile)] = MapCell::unpainted;
    sceneryOf[codeOf(clearedTile)] = MapCell::cleared;
    for (const auto& [kit, letter] : map.scenery.legend)
        sceneryOf[codeOf(letter[0])] =
            static_cast<int>(std::distance(pack.kits.begin(), pack.kits.find(kit)));

    std::vector<MapCell> cells(static_cast<std::size_t>(map.columns()) * map.rows());
    readLayer(map.terrain.rows, cells, [&](MapCell& cell, char letter) {
        cell.terrain = static_cast<TerrainIndex>(terrainOf[codeOf(letter)]);
        cell.level = levelOf(terrains[cell.terrain], 0);
    });
    readLayer(map.levels, cells, [](MapCell& cell, char letter) {
        if (cell.level == waterLevel || letter == emptyTile)
            return;
        cell.isRamp = isLetter(letter);
        cell.level = static_cast<std::int8_t>(lowland + letter - (cell.isRamp ? firstRampTile : '0'));
    });
    readLayer(map.blocked, cells, [](MapCell& cell, char letter) { cell.isBlocked = letter == blockedTile; });
    readLayer(map.scenery.rows, cells, [&](MapCell& cell, char letter) {
        cell.scenery = static_cast<std::int16_t>(sceneryOf[codeOf(letter)]);
    });
    readLayer(map.zones.rows, cells, [&](MapCell& cell, char letter) {
        cell.biome = static_cast<std::uint8_t>(biomeOf[codeOf(letter)]);
    });
    plan.cells = std::make_shared<const std::vector<MapCell>>(std::move(cells));
    return plan;
}

} // namespace fauna
