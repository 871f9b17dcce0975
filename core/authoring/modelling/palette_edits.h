#pragma once

#include "catalog/palette_plan.h"

namespace fauna {

/// A ramp as a palette's file writes it.
[[nodiscard]] RampInks namedInks(const Palette& palette, const Ramp& ramp);

/// The path of an ink's colour by day.
[[nodiscard]] Path pathOfInk(const Palette& palette, Ink ink);

/// A name such as `dark_green` for a colour, which none of the palette's inks has yet.
[[nodiscard]] std::string newInkName(const Palette& palette, Colour colour);

/// Moves an ink to a position in the palette's order. No pixel changes.
void moveInk(Palette& palette, Ink ink, int position);

/// Gives each of two inks the other's colours, at every hour and season.
void swapJobs(Palette& palette, Ink first, Ink second);

/// Changes an ink's colour by day. Any hour or season that borrows that colour follows.
void recolourInk(Palette& palette, Ink ink, Colour colour);

/// Gives an ink a spare colour, and keeps its old one as that spare. Its other hours and seasons change
/// alike.
void swapForSpare(Palette& palette, Ink ink, int spare);

/// Adds an extra ink, with a ramp of its own so that a coat can wear it. It does nothing to a full palette.
void addInk(Palette& palette, Colour colour);

/// Makes an extra ink a spare. Whatever used it takes the likest ink that is left.
void removeInk(Palette& palette, Ink ink);

} // namespace fauna
