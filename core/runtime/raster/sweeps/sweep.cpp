#include "raster/sweeps/sweep.h"

namespace fauna {

Ellipsoid ellipsoidOf(const Mat3& axes) {
    // Turning the sphere changes nothing, so it is turned until y depends on one of its axes, and x on two.
    const Mat3 rows = transposed(axes);
    const double halfHeight = length(rows.y);
    const Vec3 down = rows.y * (1 / halfHeight);
    const double lean = dot(rows.x, down);
    const Vec3 level = rows.x - down * lean;
    const double halfRow = length(level);
    const Vec3 across = level * (1 / halfRow);
    const auto narrow = [](double value) { return static_cast<float>(value); };
    return {narrow(length(rows.x)),
            narrow(halfHeight),
            narrow(halfRow),
            narrow(lean),
            narrow(dot(rows.z, across)),
            narrow(dot(rows.z, down)),
            narrow(std::abs(dot(rows.z, cross(across, down))))};
}

Vec3 Sweep::normalAt(Vec3 point, int step) const {
    const double share = static_cast<double>(step) / steps;
    const auto now = [&](float Ellipsoid::*size) { return mix(from.*size, to.*size, share); };
    const double halfHeight = now(&Ellipsoid::halfHeight), halfRow = now(&Ellipsoid::halfRow),
                 lean = now(&Ellipsoid::lean);
    const Vec3 offset = point - path.at(share);
    const double down = offset.y / halfHeight, across = (offset.x - lean * down) / halfRow;
    const double z = std::sqrt(std::max(1 - down * down - across * across, 0.0)) / now(&Ellipsoid::bulge);
    const double x = (across - now(&Ellipsoid::slopeAcross) * z) / halfRow;
    return normalised(Vec3{x, (down - lean * x - now(&Ellipsoid::slopeDown) * z) / halfHeight, z});
}

} // namespace fauna
