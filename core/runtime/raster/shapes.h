#pragma once

#include "base/vector.h"
#include "raster/grid.h"

#include <array>
#include <span>

// Scan conversion. Pixel centres are at whole coordinates, and z grows towards the viewer.
namespace fauna {

inline constexpr std::array<Pixel, 4> edgeSteps{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
inline constexpr std::array<Pixel, 8> ringSteps{
    {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};

[[nodiscard]] constexpr Pixel pixelAt(Vec3 point) {
    return {roundToInt(point.x), roundToInt(point.y)};
}

/// The pixels within `reach` of `centre`.
[[nodiscard]] constexpr Box boxAround(Vec3 centre, Vec2 reach) {
    return {ceilToInt(centre.x - reach.x), ceilToInt(centre.y - reach.y), floorToInt(centre.x + reach.x) + 1,
            floorToInt(centre.y + reach.y) + 1};
}

/// Calls `plot(pixel, depth)` inside a triangle, edges included.
template <class Plot> void scanTriangle(Vec3 a, Vec3 b, Vec3 c, Box clip, Plot&& plot) {
    const Vec2 toB{b.x - a.x, b.y - a.y}, toC{c.x - a.x, c.y - a.y};
    const double area = cross(toB, toC);
    if (area == 0)
        return;
    const Box box = boxAround(a, {}).unitedWith(boxAround(b, {})).unitedWith(boxAround(c, {}));
    forEachPixel(box.clippedTo(clip), [&](Pixel at) {
        const Vec2 toPixel{at.x - a.x, at.y - a.y};
        const double ofB = cross(toPixel, toC) / area, ofC = cross(toB, toPixel) / area;
        if (ofB >= 0 && ofC >= 0 && ofB + ofC <= 1.001)
            plot(at, a.z + ofB * (b.z - a.z) + ofC * (c.z - a.z));
    });
}

struct LinePixel {
    Pixel at;
    double depth = 0;
    std::size_t joint = 0; ///< The last joint reached.
};

/// A one-pixel line through `joints`, each rounded to a pixel, with no L-shaped doubles at the bends.
/// It replaces what `line` held.
void traceLine(std::span<const Vec3> joints, std::vector<LinePixel>& line);

} // namespace fauna
