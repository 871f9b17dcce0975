#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#ifdef __SSE__
#include <xmmintrin.h>
#endif

// Four floats at a time, in the vector extensions of GCC and Clang. They give the same bits with and without
// SIMD.
namespace fauna {

using Lanes = float __attribute__((vector_size(16)));
/// A comparison gives all ones in each lane where it holds.
using IntLanes = std::int32_t __attribute__((vector_size(16)));
using BitLanes = std::uint32_t __attribute__((vector_size(16)));

inline constexpr int laneCount = 4;

#ifdef __x86_64__
template <class Work> [[gnu::target("avx2"), gnu::flatten]] void runWithAvx2(Work work) {
    work();
}
#endif

/// Runs `work` with all that it calls inlined, and with AVX2 where there is some. Plain x86-64 has no
/// instruction for the lesser of two unsigned lanes.
template <class Work> [[gnu::flatten]] void runAtFullSpeed(Work work) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2"))
        return runWithAvx2(work);
#endif
    work();
}

[[nodiscard]] inline Lanes everyLane(float value) {
    return Lanes{value, value, value, value};
}

/// If either is not a number, these give `b`.
[[nodiscard]] inline Lanes lesser(Lanes a, Lanes b) {
#ifdef __SSE__
    return _mm_min_ps(a, b);
#else
    return a < b ? a : b;
#endif
}

[[nodiscard]] inline Lanes greater(Lanes a, Lanes b) {
#ifdef __SSE__
    return _mm_max_ps(a, b);
#else
    return b < a ? a : b;
#endif
}

/// `value` where `holds`, and 0 elsewhere.
[[nodiscard]] inline Lanes where(IntLanes holds, Lanes value) {
    return __builtin_bit_cast(Lanes, holds & __builtin_bit_cast(IntLanes, value));
}

[[nodiscard]] inline Lanes squareRoot(Lanes a) {
#ifdef __SSE__
    return _mm_sqrt_ps(a);
#elif defined(__wasm_simd128__)
    return __builtin_wasm_sqrt_f32x4(a);
#else
    return Lanes{__builtin_sqrtf(a[0]), __builtin_sqrtf(a[1]), __builtin_sqrtf(a[2]), __builtin_sqrtf(a[3])};
#endif
}

[[nodiscard]] inline Lanes loadLanes(const void* from) {
    Lanes lanes;
    std::memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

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
inline constexpr float leastSquare = 1e-12F;

inline VecLanes unitOrZero(VecLanes a) {
    return a * (1 / squareRoot(dot(a, a) + leastSquare));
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
struct Pose4 {
    VecLanes position, heading;
};

inline Pose4 poseOf(Lanes a, Lanes b, Lanes c, Lanes d) {
    const std::array<VecLanes, 2> halves = transposed(a, b, c, d);
    return {halves[0], halves[1]};
}

inline Pose4 poseOf(const Lanes* four) {
    return poseOf(four[0], four[1], four[2], four[3]);
}

} // namespace fauna
