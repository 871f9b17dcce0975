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

/// The map may have errors, so its layers need not be of one size.
char letterIn(const Names& layer, int column, int row) {
    return row < countOf(layer) && column < countOf(layer[row]) ? layer[row][column] : emptyTile;
}

/// For each letter, the position of its terrain among the ids; -1 if it has none.
std::array<int, 256> terrainsByLetter(const IdMap<std::string>& legend, const Names& terrainIds) {
    std::array<int, 256> terrains{};
    terrains.fill(-1);
    for (const auto& [id, letter] : legend)
        if (!letter.empty())
            terrains[static_cast<unsigned char>(letter.front())] = indexOf(terrainIds, id);
    return terrains;
}

/// Puts the tiles in which a map differs from its last import over the level's cells, whether they were
/// painted or typed.
void keepChangedTiles(std::vector<CellState>& cells, const Map& map, int columns, const Names& terrainIds) {
    const ImportedLevel& last = map.tiled.lastImport;
    const std::array<int, 256> ownTerrains = terrainsByLetter(map.terrain.legend, terrainIds),
                               lastTerrains = terrainsByLetter(last.terrain.legend, terrainIds);
    for (int index = 0; index < countOf(cells); ++index) {
        const auto letterOf = [&](const Names& layer) {
            return static_cast<unsigned char>(letterIn(layer, index % columns, index / columns));
        };
        const int own = ownTerrains[letterOf(map.terrain.rows)],
                  imported = lastTerrains[letterOf(last.terrain.rows)];
        if (own < 0 || imported < 0)
            continue;
        if (own != imported)
            cells[index].terrain = own;
        if (letterOf(map.blocked) != letterOf(last.blocked))
            cells[index].isBlocked = letterOf(map.blocked) == blockedTile;
    }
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

void writeLayers(MapLayer<Section::Terrains>& terrain, Names& blocked, const std::vector<CellState>& cells,
                 const Survey& survey, const Names& terrainIds) {
    const std::string letters = updateLegend(terrain.legend, cells, terrainIds);
    terrain.rows.assign(survey.rows, {});
    blocked.assign(survey.rows, {});
    for (int index = 0; index < countOf(cells); ++index) {
        terrain.rows[index / survey.columns] += letters[cells[index].terrain];
        blocked[index / survey.columns] += cells[index].isBlocked ? blockedTile : emptyTile;
    }
    clearIfBlank(blocked);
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
    const std::vector<CellState> imported =
        settleCells(survey, meaningsOf(survey, map.tiled.corrections, terrains), terrains);
    std::vector<CellState> cells = imported;
    keepChangedTiles(cells, map, survey.columns, ids);
    writeLayers(map.terrain, map.blocked, cells, survey, ids);
    writeLayers(map.tiled.lastImport.terrain, map.tiled.lastImport.blocked, imported, survey, ids);
    for (Names* layer : {&map.levels, &map.scenery.rows, &map.zones.rows})
        resizeLayer(*layer, survey.columns, survey.rows);
}

} // namespace fauna::tiled
