#pragma once

#include "formats/tiled/level_survey.h"

namespace fauna::tiled {

/// What each of a survey's pieces means: its correction if it has one, and otherwise its proposal. A
/// correction that names a terrain which the pack lacks is passed over.
[[nodiscard]] std::vector<TileMeaning> meaningsOf(const Survey& survey, const IdMap<TileMeaning>& corrections,
                                                  const Terrains& terrains);

/// Gives `map` the surveyed level's size, terrain and blocked tiles, by the map's own corrections. A cell
/// takes the terrain of the highest piece that has one, and is blocked if any piece blocks it. Tiles that the
/// designer has painted stay as they are. The map's other layers keep their top left corner, and are cut or
/// padded to the new size.
void layLevel(Map& map, const Survey& survey, const Terrains& terrains);

} // namespace fauna::tiled
