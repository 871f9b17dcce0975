#pragma once

#include "sim/state/herd_context.h"

// How a walker gets where it has decided to go. It travels only along its eight facings.
namespace fauna {

/// One tick of a walker's turning, speed, step, leap and pose. Each move is checked against the land and the
/// other walkers' footprints before it is made.
void moveWalker(const HerdContext& context, Animal& animal);

} // namespace fauna
