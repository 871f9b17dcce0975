#pragma once

#include "formats/tiled/vocabulary.h"

namespace fauna::tiled {

/// How a tile's picture looks within its own cell. What reaches beyond, such as tall grass, does not count.
struct TileLook {
    Colour colour = {}; ///< The median, so that a few flowers do not change it.
    double cover = 0;   ///< The share of the cell that it hides.
};

/// Nothing if the tile has no picture, or its picture leaves the cell bare.
[[nodiscard]] std::optional<TileLook> lookOf(const Level& level, Gid gid);

/// The id of the terrain whose colour on plans is most like `colour`, even if that is much darker or lighter.
[[nodiscard]] std::string terrainColoured(Colour colour, const Terrains& terrains);

} // namespace fauna::tiled
