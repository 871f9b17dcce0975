#pragma once

#include "catalog/palette_plan.h"

namespace fauna {

/// Moves an ink to a position in the palette's order. No pixel changes.
void moveInk(Palette& palette, Ink ink, int position);

/// Gives each of two jobs the other's colours, at every hour and season.
void swapJobs(Palette& palette, Ink first, Ink second);

/// Gives a job a spare colour, and keeps its old one as that spare. Its other hours and seasons change alike.
void swapForSpare(Palette& palette, Ink ink, int spare);

} // namespace fauna
