#pragma once

#include "raster/image.h"
#include "scene/ground_painter.h"

#include <map>

namespace fauna {

/// The land that a frame shows. It is painted in squares, so that panning paints only what comes into view.
class LandView {
public:
    /// `view` is on the screen whose origin shows the ground's.
    void moveTo(Box view, const Terrain& terrain, const PalettePlan& palette);
    /// Call it when the land's inks change.
    void forget() { *this = {}; }

    /// Covers the frame, with the water's glints as they are at that tick.
    void paintOn(Image& frame, std::int64_t tick) const;

    [[nodiscard]] Pixel corner() const { return {m_view.left, m_view.top}; }
    // These go by the frame's pixels.
    [[nodiscard]] const Image& inks() const { return m_inks; }
    /// Of the surface seen. It hides sprites that stand lower and behind.
    [[nodiscard]] const Grid<std::int8_t>& heights() const { return m_heights; }

private:
    Box m_view;
    std::map<std::pair<int, int>, Grid<GroundPixel>> m_squares;
    Image m_inks;
    Grid<std::int8_t> m_heights;
    std::vector<std::pair<Pixel, int>> m_ripples;
};

} // namespace fauna
