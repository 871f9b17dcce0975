#pragma once

#include "raster/grid.h"
#include "raster/sweeps/sweep.h"

#include <span>

namespace fauna {

/// A depth buffer that remembers which step of which sweep is nearest at each pixel. Most pixels are drawn
/// many times over, so all else about them is left until the winner is known.
class SweepBuffer {
public:
    struct Hit {
        Pixel at;
        float depth;
        int id, step;
    };

    /// Nothing further behind z = 0 than this is drawn.
    static constexpr float farthest = 512;

    explicit SweepBuffer(Box clip);

    /// Draws the steps from `first` to `last`. `id` is under half a million.
    void draw(const Sweep& sweep, int first, int last, int id);

    /// Round every pixel that was hit.
    [[nodiscard]] Box bounds() const { return m_bounds; }

    /// Calls `visit(hit)` row by row.
    template <class Visit> void forEachHit(Visit&& visit) const {
        const Box box = m_bounds;
        for (int y = box.top; y < box.bottom; ++y) {
            const float* depth = &m_depths[{box.left, y}];
            const std::int32_t* tag = &m_tags[{box.left, y}];
            for (int x = box.left; x < box.right; ++x, ++depth, ++tag)
                if (*tag != 0)
                    visit(Hit{{x, y}, *depth - farthest, (*tag >> stepBits) - 1, *tag & Sweep::maxSteps});
        }
    }

private:
    static constexpr int stepBits = 12;
    static_assert(Sweep::maxSteps == (1 << stepBits) - 1);

    void drawSteps(const Sweep& sweep, int first, int last, int id);

    Box m_clip, m_bounds;
    Grid<float> m_depths;      ///< From `farthest`, so that the buffer starts as zeros.
    Grid<std::int32_t> m_tags; ///< 0 where nothing was hit.
};

} // namespace fauna
