#pragma once

#include "formats/tiled/level.h"

namespace fauna::tiled {

/// The cells within `bounds` whose middles a shape covers. A line, or a shape too thin to cover a middle,
/// gives the cells that it runs through. `outline` is in cells, and has at least one point. A cell may be
/// listed twice.
[[nodiscard]] std::vector<Pixel> cellsUnder(const std::vector<Vec2>& outline, bool isClosed, Box bounds);

} // namespace fauna::tiled
