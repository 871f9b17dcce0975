#pragma once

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

template <class Vector> void storeLanes(void* to, Vector lanes) {
    std::memcpy(to, &lanes, sizeof lanes);
}

/// One lane's value, in every lane.
template <int lane> [[nodiscard]] Lanes spread(Lanes lanes) {
    return __builtin_shufflevector(lanes, lanes, lane, lane, lane, lane);
}

} // namespace fauna
