#include "raster/sweeps/sweep_buffer.h"

#include "base/simd_lanes.h"

namespace fauna {
namespace {

Lanes lanesOf(Vec3 point) {
    return Lanes{static_cast<float>(point.x), static_cast<float>(point.y), static_cast<float>(point.z), 0};
}

/// A run of lanes may overshoot the right edge.
Box padded(Box box) {
    box.right += laneCount - 1;
    return box;
}

} // namespace

SweepBuffer::SweepBuffer(Box clip) : m_clip(clip), m_depths(padded(clip)), m_tags(padded(clip)) {}

void SweepBuffer::draw(const Sweep& sweep, int first, int last, int id) {
    runAtFullSpeed([&] { drawSteps(sweep, first, last, id); });
}

void SweepBuffer::drawSteps(const Sweep& sweep, int first, int last, int id) {
    // From the clip's corner, no pixel is negative, so dropping a fraction rounds down.
    const Lanes start = lanesOf(sweep.path.start - Vec3{1.0 * m_clip.left, 1.0 * m_clip.top, -farthest}),
                linear = lanesOf(sweep.path.linear), square = lanesOf(sweep.path.square),
                cubic = lanesOf(sweep.path.cubic);
    const auto from = __builtin_bit_cast(std::array<Lanes, 2>, sweep.from),
               to = __builtin_bit_cast(std::array<Lanes, 2>, sweep.to);
    const Lanes clipSize = __builtin_convertvector(
        (IntLanes{m_clip.width(), m_clip.height(), m_clip.width(), m_clip.height()}), Lanes);
    const float perStep = 1 / static_cast<float>(sweep.steps);
    const std::ptrdiff_t stride = m_depths.box().width();
    float* const depths = &m_depths[0];
    std::int32_t* const tags = &m_tags[0];
    Lanes least = clipSize, most = {};

    for (int step = first; step <= last; ++step) {
        const float share = static_cast<float>(step) * perStep;
        const Lanes centre = start + ((cubic * share + square) * share + linear) * share;
        const Lanes outline = from[0] + (to[0] - from[0]) * share,
                    relief = from[1] + (to[1] - from[1]) * share;
        const Lanes reach = __builtin_shufflevector(outline, outline, 0, 1, 0, 1) * Lanes{-1, -1, 1, 1};
        const Lanes edges = lesser(
            greater(__builtin_shufflevector(centre, centre, 0, 1, 0, 1) + reach + Lanes{0.999F, 0.999F, 1, 1},
                    Lanes{}),
            clipSize);
        least = lesser(edges, least);
        most = greater(edges, most);
        const IntLanes box = __builtin_convertvector(edges, IntLanes);
        const Lanes corner = __builtin_convertvector(box, Lanes) - centre, inverse = 1 / outline;

        const Lanes perRow = spread<1>(inverse), perColumn = spread<2>(inverse),
                    lean = spread<3>(outline) * perColumn;
        const Lanes middle = spread<2>(centre), slopeAcross = spread<0>(relief),
                    slopeDown = spread<1>(relief), bulge = spread<2>(relief);
        const IntLanes tag = IntLanes{} + ((id + 1) << stepBits | step);
        Lanes columns = spread<0>(corner) + Lanes{0, 1, 2, 3};
        for (int x = box[0]; x < box[2]; x += laneCount, columns += laneCount) {
            const Lanes upright = columns * perColumn;
            Lanes down = spread<1>(corner) * perRow;
            for (std::ptrdiff_t at = box[1] * stride + x; at < box[3] * stride;
                 at += stride, down += perRow) {
                const Lanes across = upright - lean * down;
                // Outside the ellipsoid this is not a number, and so never nearer.
                const Lanes depth = middle + slopeAcross * across + slopeDown * down +
                                    bulge * squareRoot(1 - down * down - across * across);
                const Lanes old = loadLanes(depths + at);
                storeLanes(tags + at, depth > old ? tag : __builtin_bit_cast(IntLanes, loadLanes(tags + at)));
                storeLanes(depths + at, greater(depth, old));
            }
        }
    }
    const IntLanes drawn =
        __builtin_convertvector(__builtin_shufflevector(least, most, 0, 1, 6, 7), IntLanes);
    m_bounds =
        m_bounds.unitedWith(Box{drawn[0], drawn[1], drawn[2], drawn[3]}.moved({m_clip.left, m_clip.top}));
}

} // namespace fauna
