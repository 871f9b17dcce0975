#pragma once

#include "formats/tiled/proposals.h"

namespace fauna::tiled {

/// Something in a level that has one meaning wherever it lies, and that a designer can correct. Most are
/// tiles. The others are some of one layer's tiles, some of one layer's shapes, and the cells that hold
/// nothing.
struct Piece {
    /// Its key in a map's corrections: "TILESET:NUMBER", "layer:NAME", "shapes:LAYER:MEANING" or "empty".
    std::string key = {};
    Gid tile = 0;  ///< Without flips; 0 if it is not a single tile.
    int count = 0; ///< The cells that it lies on, over all layers.
    Proposal proposal = {};
};

/// One piece on one cell.
struct Placement {
    int cell = 0;  ///< Counted row by row from the first of the level's bounds.
    int piece = 0; ///< In Survey::pieces.
};

/// What lies where in a level, and what each piece probably means.
struct Survey {
    int columns = 0, rows = 0;
    std::vector<Piece> pieces = {};
    std::vector<Placement> placements = {}; ///< From the bottom layer up. Every cell has at least one.
    std::string usualLand = {};             ///< The terrain of a cell to which no piece gives one.
    Names remarks = {};                     ///< What was passed over or assumed, as the messages of notes.
};

[[nodiscard]] Survey surveyLevel(const Level& level, const Terrains& terrains);

} // namespace fauna::tiled
