#include "render/trail_painter.h"

namespace fauna {
namespace {

constexpr int cellSize = TrailWear::cellSize;

/// The ink of the bare ground under a tile's cover. White ground is only trodden down, ground on which
/// nothing grows is worn pale, and elsewhere a trail matches any that the land was made with.
Ink wornInkOf(const GroundContext& ground, const Tile& tile) {
    const Ink plain = ground.inkOf(tile);
    if (plain == Ink::White)
        return Ink::Water;
    if (plain == Ink::Water || plain == Ink::Earth || plain == Ink::Outline)
        return Ink::Shadow;
    const bool isPale = !ground.terrainOf(tile).graze || tile.hasTrails;
    return isPale && plain != Ink::Sand ? Ink::Sand : Ink::Earth;
}

class TrailPainter {
public:
    TrailPainter(Image& frame, const LandCache& land, const GroundContext& ground, const TrailWear& wear,
                 std::int64_t tick)
        : m_frame(frame), m_land(land), m_ground(ground), m_wear(wear), m_tick(tick) {}

    /// Joins a cell to the next along its trail. A stretch of only a few cells would look like a stick, and
    /// is left out.
    void paintFrom(Pixel cell) {
        constexpr int minLinks = 4;
        const std::optional<Pixel> next = isOnTrail(cell) ? nextAfter(cell, stepOf(cell)) : std::nullopt;
        if (!next)
            return;
        const int linksAhead = linksFrom(cell, stepOf(cell), minLinks);
        if (linksAhead + linksFrom(cell, Pixel{} - stepOf(cell), minLinks - linksAhead) >= minLinks)
            paintLine(cell, *next);
    }

private:
    /// The most worn of the three cells that lie ahead.
    [[nodiscard]] std::optional<Pixel> nextAfter(Pixel cell, Pixel step) const {
        const Pixel ahead = cell + step;
        const bool isDiagonal = step.x != 0 && step.y != 0;
        const Pixel left = isDiagonal ? cell + Pixel{step.x, 0} : ahead + acrossOf(step);
        const Pixel right = isDiagonal ? cell + Pixel{0, step.y} : ahead - acrossOf(step);
        std::optional<Pixel> next;
        for (const Pixel candidate : {ahead, left, right})
            if (isOnTrail(candidate) && (!next || wearOf(candidate) > wearOf(*next)))
                next = candidate;
        return next;
    }

    /// How far a trail goes on from a cell, up to `most` links.
    [[nodiscard]] int linksFrom(Pixel cell, Pixel step, int most) const {
        int links = 0;
        for (; links < most; ++links) {
            const std::optional<Pixel> next = nextAfter(cell, step);
            if (!next)
                break;
            cell = *next;
        }
        return links;
    }

    [[nodiscard]] double wearOf(Pixel cell) const { return m_wear.atCell(cell.x, cell.y, m_tick); }
    [[nodiscard]] Pixel stepOf(Pixel cell) const {
        const std::array<int, 2> step = TrailWear::axes[m_wear.axisOfCell(cell.x, cell.y)];
        return {step[0], step[1]};
    }
    /// The step to a cell that lies beside a trail.
    [[nodiscard]] static Pixel acrossOf(Pixel step) { return step.x == 0 ? Pixel{1, 0} : Pixel{0, 1}; }

    /// Of cells that are worn side by side, only the most worn shows, which keeps a trail thin.
    [[nodiscard]] bool isOnTrail(Pixel cell) const {
        const double worn = wearOf(cell);
        if (worn <= TrailWear::faint)
            return false;
        const Pixel across = acrossOf(stepOf(cell));
        return worn > wearOf(cell + across) && worn >= wearOf(cell - across);
    }

    /// A little off the cell's middle, so that trails wander.
    [[nodiscard]] static Vec2 pointOf(Pixel cell) {
        constexpr double maxShift = 0.2;
        Random random(keyed(0, cell.x, cell.y));
        const double shiftX = random.between(-maxShift, maxShift);
        return Vec2{cell.x + 0.5 + shiftX, cell.y + 0.5 + random.between(-maxShift, maxShift)} * cellSize;
    }

    /// Prints two pixels long, to the left and right of a line by turns. Their gaps close as the ground is
    /// worn bare.
    void paintLine(Pixel from, Pixel to) {
        constexpr double minCover = 0.55, maxCover = 1;
        const Tile tile = m_ground.map.at(pointOf(from));
        const int height = heightOf(tile.level);
        const Ink plain = m_ground.inkOf(tile);
        const double bareness =
            (std::min(wearOf(from), wearOf(to)) - TrailWear::faint) / (3 * TrailWear::faint);
        const Pixel start = m_ground.projection.toScreen(pointOf(from), height);
        const Pixel line = m_ground.projection.toScreen(pointOf(to), height) - start;
        const int steps = std::max({std::abs(line.x) / 2, std::abs(line.y), 1});
        const Pixel side = std::abs(line.x) > std::abs(line.y) ? Pixel{0, 1} : Pixel{2, 0};
        for (int step = 0; step < steps; ++step) {
            const Pixel dash = start + Pixel{line.x * step / steps, line.y * step / steps} +
                               (step % 2 == 0 ? side : Pixel{});
            if (unitOf(keyed(0, dash.x, dash.y)) > mix(minCover, maxCover, std::min(bareness, 1.0)))
                continue;
            for (const Pixel at : {dash - m_land.corner(), dash - m_land.corner() + Pixel{1, 0}})
                if (m_frame.box().contains(at) && m_land.heights()[at] == height &&
                    m_land.inks()[at] == static_cast<std::uint8_t>(plain))
                    m_frame[at] = static_cast<std::uint8_t>(wornInkOf(m_ground, tile));
        }
    }

    Image& m_frame;
    const LandCache& m_land;
    const GroundContext& m_ground;
    const TrailWear& m_wear;
    std::int64_t m_tick;
};

} // namespace

void paintTrails(Image& frame, const LandCache& land, const GroundContext& ground, const TrailWear& wear,
                 std::int64_t tick) {
    const Box view = frame.box().moved(land.corner()).grown(3 * cellSize);
    const auto cellRowOf = [&](int row) {
        return floorToInt(row * ground.projection.southPerRow() / cellSize);
    };
    const Box cells{floorDivide(view.left, cellSize), cellRowOf(view.top), floorDivide(view.right, cellSize),
                    cellRowOf(view.bottom + heightOf(maxLevel))};
    TrailPainter painter(frame, land, ground, wear, tick);
    forEachPixel(cells, [&](Pixel cell) { painter.paintFrom(cell); });
}

} // namespace fauna
