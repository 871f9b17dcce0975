#pragma once

#include "raster/image.h"
#include "render/ground_painter.h"

#include <map>

namespace fauna {

/// The painted land behind a frame. It is kept in squares, so that panning paints only what comes into view.
class LandCache {
public:
    /// Shows the box `view` of the screen. It repaints the land round each tile that has changed.
    void moveTo(Box view, const GroundContext& ground);
    /// Paints the unpainted square next to the view that it will reach first, if it goes on moving as it last
    /// did. Gives false if there is none.
    bool prepareOneSquare(const GroundContext& ground);
    /// Call it when the land's inks change.
    void clear() {
        std::vector<Ink> shadowInks = std::move(m_shadowInks);
        *this = {};
        m_shadowInks = std::move(shadowInks);
    }
    /// As PalettePlan::shadowInks, for all the inks that the land may have.
    void setShadowInks(std::vector<Ink> inks) { m_shadowInks = std::move(inks); }
    /// What a shadow turns one of its inks into. Land that is in shade already gets no darker.
    [[nodiscard]] std::uint8_t inShadow(std::uint8_t ink) const {
        return ink == indexOf(Ink::Shadow) ? ink : static_cast<std::uint8_t>(m_shadowInks[ink]);
    }

    /// Covers the frame, with its glints as they are at that tick.
    void paintOn(Image& frame, std::int64_t tick) const;

    /// The pixel of the screen that the frame's top left corner shows.
    [[nodiscard]] Pixel corner() const { return {m_view.left, m_view.top}; }
    // These two are indexed by the frame's pixels.
    [[nodiscard]] const Image& inks() const { return m_inks; }
    /// As GroundPixel::height.
    [[nodiscard]] const Grid<std::int8_t>& heights() const { return m_heights; }

private:
    struct Glint {
        Pixel at;
        std::uint8_t phase = 0;
        Ink ink = Ink::White;
    };

    /// Its grids are indexed by the screen's pixels.
    struct Square {
        Image inks;
        Grid<std::int8_t> heights;
        std::vector<Glint> glints;
        Box stale; ///< The part that must be painted before it is shown.
    };

    void markChangesStale(const GroundContext& ground);
    /// It paints the square if it must.
    const Square& squareAt(Pixel index, const GroundContext& ground);

    std::vector<Ink> m_shadowInks;
    Box m_view;
    Pixel m_lastMove;
    bool m_isPrepared = false; ///< All the squares next to the view are painted.
    int m_mapRevision = 0;
    std::map<std::pair<int, int>, Square> m_squares; ///< By column and row.
    Image m_inks;
    Grid<std::int8_t> m_heights;
    std::vector<Glint> m_glints;
};

} // namespace fauna
