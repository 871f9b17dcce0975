#pragma once

#include "render/ground_painter.h"

namespace fauna {

/// The ink of a point of the ground that lies within the fence round a blocked area; nothing for any other.
/// Such ground is drawn as rows of a crop, so that nobody takes it for a pen.
[[nodiscard]] std::optional<Ink> cropInkAt(const GroundContext& ground, Vec2 point);

/// Draws a fence of posts and rails on the blocked tiles of a finite map, wherever nothing else shows why
/// they are blocked. A line of such tiles gets one fence, and an area gets one round its edge.
///
/// A fence is part of the ground's picture, and not of the draw list, so a game that draws its own map never
/// sees it. It is low enough that nothing behind it can come near enough to overlap it.
void paintFences(const GroundContext& ground, Grid<GroundPixel>& painted);

} // namespace fauna
