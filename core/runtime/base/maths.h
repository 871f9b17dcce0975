#pragma once

#include <algorithm>
#include <cmath>

// The C library's sin, exp and log differ between processors. These use only + - * / and floor,
// so they give the same bits everywhere.
namespace fauna {

/// Angles are in turns: 1 is a full circle. Accurate to 1e-12.
[[nodiscard]] double sinTurns(double turns);
[[nodiscard]] double cosTurns(double turns);

/// `value` must be positive and finite.
[[nodiscard]] double naturalLog(double value);

/// Saturates outside [-700, 700].
[[nodiscard]] double exponential(double value);

/// `base` must be positive and finite.
[[nodiscard]] double power(double base, double exponent);

/// The part of `value` above its floor, in [0, 1).
[[nodiscard]] inline double fraction(double value) {
    const double rest = value - std::floor(value);
    return rest < 1 ? rest : 0;
}

[[nodiscard]] constexpr double mix(double from, double to, double share) {
    return from + (to - from) * share;
}

/// Saturates at a billion and maps NaN to the lower bound: a plain cast is undefined out of range.
[[nodiscard]] constexpr int truncateToInt(double value) {
    constexpr double limit = 1e9;
    return static_cast<int>(value > -limit ? std::min(value, limit) : -limit);
}

[[nodiscard]] constexpr int floorToInt(double value) {
    const int whole = truncateToInt(value);
    return whole > value ? whole - 1 : whole;
}

[[nodiscard]] constexpr int ceilToInt(double value) {
    return -floorToInt(-value);
}

/// Halves round away from zero, so that mirrored points stay symmetric.
[[nodiscard]] constexpr int roundToInt(double value) {
    return truncateToInt(value < 0 ? value - 0.5 : value + 0.5);
}

/// Division that rounds down. `divisor` must be positive.
[[nodiscard]] constexpr int floorDivide(int value, int divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

/// A container's size as a signed index bound.
template <class Container> [[nodiscard]] constexpr int countOf(const Container& container) {
    return static_cast<int>(container.size());
}

template <class Container> [[nodiscard]] constexpr bool isIndex(int index, const Container& container) {
    return index >= 0 && index < countOf(container);
}

} // namespace fauna
