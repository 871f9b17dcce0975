#include "render/land_cache.h"

#include <cstring>
#include <utility>

namespace fauna {
namespace {

constexpr int squareSize = 32;

Box boxOfSquare(Pixel index) {
    return Box{0, 0, squareSize, squareSize}.moved({index.x * squareSize, index.y * squareSize});
}

/// The columns and rows of the squares that a box of the screen touches.
Box squaresUnder(Box box) {
    return {floorDivide(box.left, squareSize), floorDivide(box.top, squareSize),
            floorDivide(box.right - 1, squareSize) + 1, floorDivide(box.bottom - 1, squareSize) + 1};
}

/// A copy of a fixed length is a few instructions, where one of any length is a call.
template <class Byte> void copyRow(const Byte* from, int length, Byte* to) {
    if (length == squareSize)
        std::memcpy(to, from, squareSize);
    else
        std::memcpy(to, from, length);
}

/// All of the screen in which the land may look different after a change.
Box boxAffectedBy(const ChangedTile& change, const GroundContext& ground) {
    // How far from a tile its borders, banks and cliffs can show, in pixels. Its neighbours' slopes and
    // fences show less far beyond them.
    constexpr int influence = 16;
    const auto reachOf = [&](double scale) {
        const int halfTile = ceilToInt(ground.map.layout().size() * scale / 2);
        return std::max(halfTile + influence, change.affectsNeighbours ? 3 * halfTile + influence / 2 : 0);
    };
    const int across = reachOf(1), down = reachOf(ground.projection.depthScale);
    return Box{-across, -down - heightOf(ground.map.highestLevel()), across, down}.moved(
        ground.projection.toScreen(ground.map.centreOf(change.coord), 0));
}

} // namespace

void LandCache::markChangesStale(const GroundContext& ground) {
    const std::optional<std::span<const ChangedTile>> changes = ground.map.changesSince(m_mapRevision);
    if (!changes) {
        clear();
        return;
    }
    for (const ChangedTile& change : *changes) {
        const Box touched = boxAffectedBy(change, ground);
        for (auto& entry : m_squares) {
            Square& square = entry.second;
            square.stale = square.stale.unitedWith(square.inks.box().clippedTo(touched));
        }
    }
    m_view = {};
}

const LandCache::Square& LandCache::squareAt(Pixel index, const GroundContext& ground) {
    Square& square = m_squares[{index.x, index.y}];
    if (square.inks.box().isEmpty()) {
        const Box whole = boxOfSquare(index);
        square = {.inks = Image(whole), .heights = Grid<std::int8_t>(whole), .glints = {}, .stale = whole};
    }
    if (square.stale.isEmpty())
        return square;
    const Box box = std::exchange(square.stale, {});
    const Grid<GroundPixel> painted = paintGround(ground, box);
    std::erase_if(square.glints, [&](const Glint& glint) { return box.contains(glint.at); });
    forEachPixel(box, [&](Pixel at) {
        const GroundPixel pixel = painted[at];
        square.inks[at] = static_cast<std::uint8_t>(pixel.ink);
        square.heights[at] = static_cast<std::int8_t>(pixel.height);
        if (pixel.ripple > 0)
            square.glints.push_back({at, pixel.ripple, pixel.glint});
    });
    return square;
}

void LandCache::moveTo(Box view, const GroundContext& ground) {
    if (m_mapRevision != ground.map.revision())
        markChangesStale(ground);
    if (m_view == view)
        return;
    m_lastMove = {view.left - m_view.left, view.top - m_view.top};
    m_isPrepared = m_isPrepared && squaresUnder(view) == squaresUnder(m_view);
    m_view = view;
    m_mapRevision = ground.map.revision();
    std::erase_if(m_squares, [&](const auto& square) {
        return square.second.inks.box().clippedTo(view.grown(2 * squareSize)).isEmpty();
    });
    if (const Box frame{0, 0, view.width(), view.height()}; m_inks.box() != frame) {
        m_inks = Image(frame);
        m_heights = Grid<std::int8_t>(frame);
    }
    m_glints.clear();
    forEachPixel(squaresUnder(view), [&](Pixel index) {
        const Square& square = squareAt(index, ground);
        const Box part = boxOfSquare(index).clippedTo(view);
        for (Pixel start{part.left, part.top}; start.y < part.bottom; ++start.y) {
            copyRow(&square.inks[start], part.width(), &m_inks[start - corner()]);
            copyRow(&square.heights[start], part.width(), &m_heights[start - corner()]);
        }
        for (const Glint& glint : square.glints)
            if (part.contains(glint.at))
                m_glints.push_back({glint.at - corner(), glint.phase, glint.ink});
    });
}

bool LandCache::prepareOneSquare(const GroundContext& ground) {
    constexpr int framesAhead = 8;
    if (m_isPrepared)
        return false;
    const auto ahead = [](int move) { return framesAhead * std::clamp(move, -1, 1); };
    const Box soon = m_view.moved({ahead(m_lastMove.x), ahead(m_lastMove.y)});
    std::optional<Pixel> nearest;
    int leastGap = 0;
    forEachPixel(squaresUnder(m_view).grown(1), [&](Pixel index) {
        const Box box = boxOfSquare(index);
        const int gap = std::max(
            {box.left - soon.right, soon.left - box.right, box.top - soon.bottom, soon.top - box.bottom});
        if ((!nearest || gap < leastGap) && !m_squares.contains({index.x, index.y})) {
            nearest = index;
            leastGap = gap;
        }
    });
    m_isPrepared = !nearest;
    if (nearest)
        squareAt(*nearest, ground);
    return !m_isPrepared;
}

void LandCache::paintOn(Image& frame, std::int64_t tick) const {
    constexpr int ticksPerStep = 2, litSteps = 110, steps = 255;
    const auto step = static_cast<int>(tick / ticksPerStep % steps);
    frame = m_inks;
    for (const Glint& glint : m_glints)
        if ((glint.phase + step) % steps < litSteps)
            frame[glint.at] = static_cast<std::uint8_t>(glint.ink);
}

} // namespace fauna
