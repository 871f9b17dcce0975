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
                                   const Names& terrainIds) {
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
    return cells;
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

void resizeRows(Names& rows, const Survey& survey) {
    if (rows.empty())
        return;
    rows.resize(survey.rows);
    for (std::string& row : rows)
        row.resize(survey.columns, emptyTile);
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
    const std::vector<CellState> cells =
        settleCells(survey, meaningsOf(survey, map.tiled.tiles, terrains), ids);
    const std::string letters = updateLegend(map.terrain.legend, cells, ids);

    map.terrain.rows.assign(survey.rows, {});
    map.blocked.assign(survey.rows, {});
    bool isAnyBlocked = false;
    for (int index = 0; index < countOf(cells); ++index) {
        const CellState& cell = cells[index];
        const bool isWater = (terrains.begin() + cell.terrain)->second->isWater();
        const bool isBlocked = cell.isBlocked || (cell.isBlockedIfLand && !isWater);
        map.terrain.rows[index / survey.columns] += letters[cell.terrain];
        map.blocked[index / survey.columns] += isBlocked ? blockedTile : emptyTile;
        isAnyBlocked = isAnyBlocked || isBlocked;
    }
    if (!isAnyBlocked)
        map.blocked.clear();
    for (Names* rows : {&map.levels, &map.scenery.rows, &map.zones.rows})
        resizeRows(*rows, survey);
}

} // namespace fauna::tiled
