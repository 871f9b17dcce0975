#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace fauna {

/// A 64-bit FNV-1a fingerprint that is the same on every platform.
class Digest {
public:
    void addByte(std::uint8_t byte) { m_state = (m_state ^ byte) * 0x100000001b3; }

    void addInteger(std::int64_t value) {
        for (int shift = 0; shift < 64; shift += 8)
            addByte(static_cast<std::uint8_t>(value >> shift));
    }

    void addNumber(double value) { addInteger(__builtin_bit_cast(std::int64_t, value)); }

    /// Sixteen hexadecimal digits.
    [[nodiscard]] std::string text() const {
        std::string digits;
        for (int shift = 60; shift >= 0; shift -= 4)
            digits += "0123456789abcdef"[m_state >> shift & 15];
        return digits;
    }

private:
    std::uint64_t m_state = 0xcbf29ce484222325;
};

/// Sixteen hexadecimal digits that tell whether bytes have changed. It is no defence against forgery.
[[nodiscard]] inline std::string fingerprintOf(std::string_view bytes) {
    Digest digest;
    for (const char byte : bytes)
        digest.addByte(static_cast<std::uint8_t>(byte));
    return digest.text();
}

} // namespace fauna
