#pragma once

#include <cstdint>
#include <string_view>

// The standard distributions differ between libraries, so every draw is defined here.
namespace fauna {

using Seed = std::uint32_t;

/// Scrambles `key` into `seed`. Draws keyed this way do not depend on the order in which they are made.
[[nodiscard]] constexpr Seed keyed(Seed seed, std::uint32_t key) {
    // SplitMix64's finaliser.
    std::uint64_t bits = (std::uint64_t{seed} << 32 | key) + 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return static_cast<Seed>(bits >> 32);
}

[[nodiscard]] constexpr Seed keyed(Seed seed, std::string_view key) {
    for (const char letter : key)
        seed = keyed(seed, static_cast<unsigned char>(letter));
    return keyed(seed, static_cast<std::uint32_t>(key.size()));
}

/// A draw for one cell of a grid.
[[nodiscard]] constexpr Seed keyed(Seed seed, int x, int y) {
    return keyed(keyed(seed, static_cast<std::uint32_t>(x)), static_cast<std::uint32_t>(y));
}

/// Spreads scrambled bits evenly over the open interval (0, 1).
[[nodiscard]] constexpr double unitOf(Seed bits) {
    return (bits + 0.5) / 4294967296.0;
}

/// A stream of draws. Never make two in one argument list: compilers order them differently.
class Random {
public:
    explicit constexpr Random(Seed seed = 0) : m_seed(seed) {}

    /// A stream that has made `draws` draws already.
    constexpr Random(Seed seed, std::uint32_t draws) : m_seed(seed), m_draws(draws) {}

    [[nodiscard]] constexpr Seed seed() const { return m_seed; }
    [[nodiscard]] constexpr std::uint32_t draws() const { return m_draws; }

    constexpr Seed next() { return keyed(m_seed, m_draws++); }
    constexpr double unit() { return unitOf(next()); }
    constexpr double between(double low, double high) { return low + (high - low) * unit(); }
    constexpr bool chance(double share) { return unit() < share; }

    /// A whole number in [0, count). `count` must be positive.
    constexpr int below(int count) {
        return static_cast<int>(std::uint64_t{next()} * static_cast<std::uint32_t>(count) >> 32);
    }

private:
    Seed m_seed;
    std::uint32_t m_draws = 0;
};

} // namespace fauna
