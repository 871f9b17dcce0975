#include "render/land_cache.h"

namespace fauna {

void LandCache::dropChangedSquares(const GroundContext& ground) {
    // How far from a tile its borders, banks and cliffs can show, in pixels.
    constexpr int influence = 16;
    const std::optional<std::span<const TileCoord>> changes = ground.map.changesSince(m_mapRevision);
    if (!changes) {
        clear();
        return;
    }
    const int half = ground.map.layout().size() / 2 + influence;
    for (const TileCoord tile : *changes) {
        const Box touched = Box{-half, -half - heightOf(maxLevel), half, half}.moved(
            ground.projection.toScreen(ground.map.centreOf(tile), 0));
        std::erase_if(m_squares,
                      [&](const auto& square) { return !square.second.box().clippedTo(touched).isEmpty(); });
    }
    m_view = {};
}

void LandCache::moveTo(Box view, const GroundContext& ground) {
    constexpr int squareSize = 32;
    if (m_mapRevision != ground.map.revision())
        dropChangedSquares(ground);
    if (m_view == view)
        return;
    m_view = view;
    m_mapRevision = ground.map.revision();
    std::erase_if(m_squares, [&](const auto& square) {
        return square.second.box().clippedTo(view.grown(squareSize)).isEmpty();
    });
    if (const Box frame{0, 0, view.width(), view.height()}; m_inks.box() != frame) {
        m_inks = Image(frame);
        m_heights = Grid<std::int8_t>(frame);
    }
    m_ripples.clear();
    const Box squares{floorDivide(view.left, squareSize), floorDivide(view.top, squareSize),
                      floorDivide(view.right - 1, squareSize) + 1,
                      floorDivide(view.bottom - 1, squareSize) + 1};
    forEachPixel(squares, [&](Pixel index) {
        const Box box = Box{0, 0, squareSize, squareSize}.moved({index.x * squareSize, index.y * squareSize});
        Grid<GroundPixel>& square = m_squares[{index.x, index.y}];
        if (square.box().isEmpty())
            square = paintGround(ground, box);
        forEachPixel(box.clippedTo(view), [&](Pixel at) {
            const GroundPixel pixel = square[at];
            m_inks[at - corner()] = static_cast<std::uint8_t>(pixel.ink);
            m_heights[at - corner()] = static_cast<std::int8_t>(pixel.height);
            if (pixel.ripple > 0)
                m_ripples.emplace_back(at - corner(), pixel.ripple);
        });
    });
}

void LandCache::paintOn(Image& frame, std::int64_t tick) const {
    constexpr int ticksPerStep = 2, litSteps = 110, steps = 255;
    const auto step = static_cast<int>(tick / ticksPerStep % steps);
    frame = m_inks;
    for (const auto& ripple : m_ripples)
        if ((ripple.second + step) % steps < litSteps)
            frame[ripple.first] = static_cast<std::uint8_t>(Ink::White);
}

} // namespace fauna
