#pragma once

#include "base/maths.h"

namespace fauna {

struct Vec2 {
    double x = 0, y = 0;
    bool operator==(const Vec2&) const = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x - b.x, a.y - b.y};
}
constexpr Vec2 operator*(Vec2 a, double scale) {
    return {a.x * scale, a.y * scale};
}
constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

/// Whether `offset` lies within `reach` of the origin on both axes.
constexpr bool isWithin(Vec2 offset, Vec2 reach) {
    return offset.x >= -reach.x && offset.x <= reach.x && offset.y >= -reach.y && offset.y <= reach.y;
}

/// The unit vector `turns` of a circle from +x towards +y.
inline Vec2 direction(double turns) {
    return {cosTurns(turns), sinTurns(turns)};
}

/// Turns `vector` by the angle that the unit vector `by` makes with +x.
constexpr Vec2 rotated(Vec2 vector, Vec2 by) {
    return {vector.x * by.x - vector.y * by.y, vector.x * by.y + vector.y * by.x};
}

struct Vec3 {
    double x = 0, y = 0, z = 0;
    bool operator==(const Vec3&) const = default;
};

constexpr Vec3 operator+(Vec3 a, Vec3 b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
constexpr Vec3 operator-(Vec3 a, Vec3 b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
constexpr Vec3 operator*(Vec3 a, double scale) {
    return {a.x * scale, a.y * scale, a.z * scale};
}
constexpr double dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
constexpr Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
constexpr Vec3 mix(Vec3 from, Vec3 to, double share) {
    return from + (to - from) * share;
}
constexpr Vec3 multiplied(Vec3 a, Vec3 by) {
    return {a.x * by.x, a.y * by.y, a.z * by.z};
}
constexpr Vec3 divided(Vec3 a, Vec3 by) {
    return {a.x / by.x, a.y / by.y, a.z / by.z};
}
constexpr double largest(Vec3 a) {
    return std::max(a.x, std::max(a.y, a.z));
}

template <class Vector> double length(Vector vector) {
    return std::sqrt(dot(vector, vector));
}

/// A zero vector stays zero.
template <class Vector> Vector normalised(Vector vector) {
    const double size = length(vector);
    return size > 1e-12 ? vector * (1 / size) : Vector{};
}

/// Turns the unit vector `heading` towards `wanted`, by at most the angle of the unit vector `limit`.
inline Vec2 turnedTowards(Vec2 heading, Vec2 wanted, Vec2 limit) {
    const Vec2 target = normalised(wanted);
    if (target == Vec2{})
        return heading;
    if (dot(heading, target) >= limit.x)
        return target;
    return normalised(rotated(heading, {limit.x, cross(heading, target) < 0 ? -limit.y : limit.y}));
}

/// A linear map, stored as the images of the three axes.
struct Mat3 {
    Vec3 x{1, 0, 0}, y{0, 1, 0}, z{0, 0, 1};
};

constexpr Vec3 operator*(const Mat3& map, Vec3 v) {
    return map.x * v.x + map.y * v.y + map.z * v.z;
}
constexpr Mat3 operator*(const Mat3& a, const Mat3& b) {
    return {a * b.x, a * b.y, a * b.z};
}
constexpr Mat3 operator*(const Mat3& a, double scale) {
    return {a.x * scale, a.y * scale, a.z * scale};
}
constexpr Mat3 stretched(const Mat3& a, Vec3 by) {
    return {a.x * by.x, a.y * by.y, a.z * by.z};
}
constexpr Mat3 transposed(const Mat3& a) {
    return {{a.x.x, a.y.x, a.z.x}, {a.x.y, a.y.y, a.z.y}, {a.x.z, a.y.z, a.z.z}};
}

/// `map` must not flatten space.
constexpr Mat3 inverted(const Mat3& map) {
    const Mat3 cofactors{cross(map.y, map.z), cross(map.z, map.x), cross(map.x, map.y)};
    return transposed(cofactors) * (1 / dot(map.x, cofactors.x));
}

} // namespace fauna
