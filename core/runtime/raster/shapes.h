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

/// Calls `plot(pixel, depth, normalOf)` for the near surface of the unit sphere mapped by `axes`.
/// Most pixels lose their depth test, so the normal is only worked out on request. It is not of unit length.
template <class Plot> void scanEllipsoid(Vec3 centre, const Mat3& axes, Box clip, Plot&& plot) {
    const Mat3 rows = transposed(axes);
    const Mat3 toSphere = inverted(axes);
    const Mat3 toNormal = transposed(toSphere);
    const double rayScale = dot(toSphere.z, toSphere.z), perRay = 1 / rayScale;
    forEachPixel(boxAround(centre, {length(rows.x), length(rows.y)}).clippedTo(clip), [&](Pixel at) {
        const Vec3 start = toSphere.x * (at.x - centre.x) + toSphere.y * (at.y - centre.y);
        const double along = dot(start, toSphere.z);
        const double discriminant = along * along - rayScale * (dot(start, start) - 1);
        if (discriminant < 0)
            return;
        const double depth = (std::sqrt(discriminant) - along) * perRay;
        plot(at, centre.z + depth, [&] { return toNormal * (start + toSphere.z * depth); });
    });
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
[[nodiscard]] std::vector<LinePixel> traceLine(std::span<const Vec3> joints);

/// The point at `share` of the way from `b` to `c` on the Catmull-Rom curve through all four.
[[nodiscard]] constexpr Vec3 curveThrough(Vec3 a, Vec3 b, Vec3 c, Vec3 d, double share) {
    const Vec3 cubic = (b - c) * 3 + d - a;
    const Vec3 square = a * 2 - b * 5 + c * 4 - d;
    return b + ((cubic * share + square) * share + (c - a)) * (share / 2);
}

} // namespace fauna
