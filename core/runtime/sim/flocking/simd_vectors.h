#pragma once

#include "base/simd_lanes.h"

#include <array>

namespace fauna {

/// A Vec2 in each lane.
struct VecLanes {
    Lanes x = {}, y = {};
};

inline VecLanes operator+(VecLanes a, VecLanes b) {
    return {a.x + b.x, a.y + b.y};
}
inline VecLanes operator-(VecLanes a, VecLanes b) {
    return {a.x - b.x, a.y - b.y};
}
inline VecLanes operator*(VecLanes a, Lanes scale) {
    return {a.x * scale, a.y * scale};
}
inline VecLanes operator*(VecLanes a, float scale) {
    return {a.x * scale, a.y * scale};
}
inline Lanes dot(VecLanes a, VecLanes b) {
    return a.x * b.x + a.y * b.y;
}
inline VecLanes where(IntLanes holds, VecLanes value) {
    return {where(holds, value.x), where(holds, value.y)};
}
inline VecLanes either(IntLanes holds, VecLanes a, VecLanes b) {
    return {holds ? a.x : b.x, holds ? a.y : b.y};
}

/// Keeps a division by a length finite, so that a zero vector stays zero.
inline constexpr float tinySquare = 1e-12F;

inline VecLanes unitOrZero(VecLanes a) {
    return a * (1 / squareRoot(dot(a, a) + tinySquare));
}

/// Turns four records of four numbers into four numbers of four records, and back.
[[nodiscard]] inline std::array<VecLanes, 2> transposed(Lanes a, Lanes b, Lanes c, Lanes d) {
    const Lanes lowAB = __builtin_shufflevector(a, b, 0, 4, 1, 5),
                highAB = __builtin_shufflevector(a, b, 2, 6, 3, 7);
    const Lanes lowCD = __builtin_shufflevector(c, d, 0, 4, 1, 5),
                highCD = __builtin_shufflevector(c, d, 2, 6, 3, 7);
    return {{{__builtin_shufflevector(lowAB, lowCD, 0, 1, 4, 5),
              __builtin_shufflevector(lowAB, lowCD, 2, 3, 6, 7)},
             {__builtin_shufflevector(highAB, highCD, 0, 1, 4, 5),
              __builtin_shufflevector(highAB, highCD, 2, 3, 6, 7)}}};
}

/// Four boids' positions and headings.
struct BoidLanes {
    VecLanes position, heading;
};

inline BoidLanes boidLanesOf(Lanes a, Lanes b, Lanes c, Lanes d) {
    const std::array<VecLanes, 2> halves = transposed(a, b, c, d);
    return {halves[0], halves[1]};
}

inline BoidLanes boidLanesOf(const Lanes* four) {
    return boidLanesOf(four[0], four[1], four[2], four[3]);
}

} // namespace fauna
