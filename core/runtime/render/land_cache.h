#pragma once

#include "raster/image.h"
#include "render/ground_painter.h"

#include <map>

namespace fauna {

/// The painted land behind a frame. It is kept in squares, so that panning paints only what comes into view.
class LandCache {
public:
    /// Shows the box `view` of the screen. It repaints the squares in which the map has changed.
    void moveTo(Box view, const GroundContext& ground);
    /// Call it when the land's inks change.
    void clear() { *this = {}; }

    /// Covers the frame, with the water's glints as they are at that tick.
    void paintOn(Image& frame, std::int64_t tick) const;

    /// The pixel of the screen that the frame's top left corner shows.
    [[nodiscard]] Pixel corner() const { return {m_view.left, m_view.top}; }
    // These two are indexed by the frame's pixels.
    [[nodiscard]] const Image& inks() const { return m_inks; }
    /// As GroundPixel::height.
    [[nodiscard]] const Grid<std::int8_t>& heights() const { return m_heights; }

private:
    void dropChangedSquares(const GroundContext& ground);

    Box m_view;
    int m_mapRevision = 0;
    std::map<std::pair<int, int>, Grid<GroundPixel>> m_squares; ///< By column and row.
    Image m_inks;
    Grid<std::int8_t> m_heights;
    std::vector<std::pair<Pixel, int>> m_ripples; ///< Each with its phase.
};

} // namespace fauna
