#include "formats/tiled/map_building.h"

#include "edits/map_layers.h"

#include <cassert>

namespace fauna::tiled {
namespace {

/// What a cell has become after some of its pieces, or what one piece does to it.
struct CellState {
    int terrain = -1; ///< A position among the pack's terrains; -1 for none.
    bool isBlocked = false;
    bool isBlockedIfLand = false;
};

std::vector<CellState> settleCells(const Survey& survey, const std::vector<TileMeaning>& meanings,
                                   const Terrains& terrains) {
    const Names terrainIds = idsOf(terrains);
    std::vector<CellState> effects;
    for (std::size_t piece = 0; piece < meanings.size(); ++piece) {
        const Proposal& proposal = survey.pieces[piece].proposal;
        const TileMeaning& meaning = meanings[piece];
        // What a designer has blocked is blocked, wherever it lies.
        const bool sparesWater = proposal.sparesWater && meaning == proposal.meaning;
        effects.push_back(
            {indexOf(terrainIds, meaning.terrain), meaning.blocked && !sparesWater, meaning.blocked});
    }
    std::vector<CellState> cells(static_cast<std::size_t>(survey.columns) * survey.rows,
                                 {.terrain = indexOf(terrainIds, survey.usualLand)});
    for (const Placement& placement : survey.placements) {
        const CellState& effect = effects[placement.piece];
        CellState& cell = cells[placement.cell];
        if (effect.terrain >= 0)
            cell.terrain = effect.terrain;
        cell.isBlocked = cell.isBlocked || effect.isBlocked;
        cell.isBlockedIfLand = cell.isBlockedIfLand || effect.isBlockedIfLand;
    }
    for (CellState& cell : cells) {
        const bool isWater = (terrains.begin() + cell.terrain)->second->isWater();
        cell.isBlocked = cell.isBlocked || (cell.isBlockedIfLand && !isWater);
    }
    return cells;
}

/// Puts what the designer has painted on `map` over the level's cells. Paint that the level now agrees with
/// loses its mark, and so follows the level from then on.
void keepPaintedTiles(std::vector<CellState>& cells, Map& map, const Survey& survey,
                      const Names& terrainIds) {
    std::map<char, int> terrainByLetter;
    for (const auto& [id, letter] : map.terrain.legend)
        if (const int terrain = indexOf(terrainIds, id); terrain >= 0 && !letter.empty())
            terrainByLetter[letter.front()] = terrain;
    // The map may have errors, so its layers need not be of one size.
    const auto letterIn = [](const Names& layer, int column, int row) {
        return row < countOf(layer) && column < countOf(layer[row]) ? layer[row][column] : emptyTile;
    };
    Names& marks = map.tiled.painted;
    resizeLayer(marks, survey.columns, survey.rows);
    for (int row = 0; row < countOf(marks); ++row)
        for (int column = 0; column < survey.columns; ++column) {
            PaintedLayers painted = PaintedLayers::ofLetter(marks[row][column]);
            CellState& cell = cells[row * survey.columns + column];
            const auto terrain = terrainByLetter.find(letterIn(map.terrain.rows, column, row));
            const bool isBlocked = letterIn(map.blocked, column, row) == blockedTile;
            painted.terrain =
                painted.terrain && terrain != terrainByLetter.end() && terrain->second != cell.terrain;
            painted.blocked = painted.blocked && isBlocked != cell.isBlocked;
            if (painted.terrain)
                cell.terrain = terrain->second;
            if (painted.blocked)
                cell.isBlocked = isBlocked;
            marks[row][column] = painted.letter();
        }
    clearIfBlank(marks);
}

/// Makes `legend` hold just the terrains that the cells have, and gives the letters by position. A terrain
/// keeps its letter, so that importing again changes only the rows that differ.
std::string updateLegend(IdMap<std::string>& legend, const std::vector<CellState>& cells,
                         const Names& terrainIds) {
    std::vector<bool> isUsed(terrainIds.size());
    for (const CellState& cell : cells)
        isUsed[cell.terrain] = true;
    for (const std::string& id : idsOf(legend))
        if (const int terrain = indexOf(terrainIds, id); terrain < 0 || !isUsed[terrain])
            legend.erase(id);
    std::string letters(terrainIds.size(), emptyTile);
    for (std::size_t terrain = 0; terrain < letters.size(); ++terrain)
        if (isUsed[terrain])
            letters[terrain] = letterFor(legend, terrainIds[terrain]);
    return letters;
}

} // namespace

std::vector<TileMeaning> meaningsOf(const Survey& survey, const IdMap<TileMeaning>& corrections,
                                    const Terrains& terrains) {
    std::map<std::string_view, const TileMeaning*> byKey;
    for (const auto& [key, meaning] : corrections)
        if (meaning.terrain.empty() || terrains.find(meaning.terrain) != nullptr)
            byKey[key] = &meaning;
    std::vector<TileMeaning> meanings;
    for (const Piece& piece : survey.pieces) {
        const auto corrected = byKey.find(piece.key);
        meanings.push_back(corrected != byKey.end() ? *corrected->second : piece.proposal.meaning);
    }
    return meanings;
}

void layLevel(Map& map, const Survey& survey, const Terrains& terrains) {
    assert(terrains.find(survey.usualLand) != nullptr);
    const Names ids = idsOf(terrains);
    std::vector<CellState> cells =
        settleCells(survey, meaningsOf(survey, map.tiled.tiles, terrains), terrains);
    keepPaintedTiles(cells, map, survey, ids);
    const std::string letters = updateLegend(map.terrain.legend, cells, ids);

    map.terrain.rows.assign(survey.rows, {});
    map.blocked.assign(survey.rows, {});
    for (int index = 0; index < countOf(cells); ++index) {
        map.terrain.rows[index / survey.columns] += letters[cells[index].terrain];
        map.blocked[index / survey.columns] += cells[index].isBlocked ? blockedTile : emptyTile;
    }
    clearIfBlank(map.blocked);
    for (Names* layer : {&map.levels, &map.scenery.rows, &map.zones.rows})
        resizeLayer(*layer, survey.columns, survey.rows);
}

} // namespace fauna::tiled
