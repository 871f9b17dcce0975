#pragma once

#include "base/vector.h"

#include <array>

namespace fauna {

/// An ellipsoid about the origin, in the form that is quickest to scan. It takes the point (across, down,
/// out) of the unit sphere to x = halfRow across + lean down, y = halfHeight down, and z = slopeAcross across
/// + slopeDown down + bulge out.
struct Ellipsoid {
    float halfWidth = 0, halfHeight = 0, halfRow = 0, lean = 0;
    float slopeAcross = 0, slopeDown = 0, bulge = 0, unused = 0;
};

/// The unit sphere, mapped by `axes`.
[[nodiscard]] Ellipsoid ellipsoidOf(const Mat3& axes);

/// A cubic, followed as `share` goes from 0 to 1.
struct Curve {
    Vec3 start = {}, linear = {}, square = {}, cubic = {};

    [[nodiscard]] constexpr Vec3 at(double share) const {
        return start + ((cubic * share + square) * share + linear) * share;
    }
};

/// From `b` to `c` on the Catmull-Rom curve through all four.
[[nodiscard]] constexpr Curve curveThrough(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
    return {b, (c - a) * 0.5, (a * 2 - b * 5 + c * 4 - d) * 0.5, ((b - c) * 3 + d - a) * 0.5};
}

/// An ellipsoid that changes into another as it goes along a curve in equal steps.
struct Sweep {
    static constexpr int maxSteps = 4095;

    Curve path;
    Ellipsoid from, to;
    int steps = 1;

    /// Of unit length, at a point on the surface of one step.
    [[nodiscard]] Vec3 normalAt(Vec3 point, int step) const;
};

} // namespace fauna
