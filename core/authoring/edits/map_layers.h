#pragma once

#include "pack/entity.h"

// Keeping a map's legends and its rows in step.
namespace fauna {

/// The letter that stands for an id in a legend. If there is none it adds one: a letter of the id, if any is
/// free. It gives `emptyTile`, and adds nothing, if all 62 letters and digits are taken.
char letterFor(IdMap<std::string>& legend, const std::string& id);

/// Cuts a layer on the right and at the bottom, or pads it there with empty tiles. One with no rows keeps
/// none.
void resizeLayer(Names& layer, int columns, int rows);

/// Moves a layer's tiles right and down by that many. Its rows may then differ in length, so resize it next.
void shiftLayer(Names& layer, int columns, int rows);

/// Takes away the rows of a layer whose tiles are all empty, so that its file holds only what shows.
void clearIfBlank(Names& layer);

/// Repaints every tile that shows a terrain, kit or biome with `heir`, and takes it out of the legends. With
/// no heir a tile is left empty, or given the first standard terrain.
void replaceOnMaps(Pack& pack, const EntityRef& entity, const std::string& heir);

} // namespace fauna
