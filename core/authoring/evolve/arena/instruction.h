#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace fauna {

using Word = std::uint32_t;
/// Code, which doubles as data. It is never empty.
using Program = std::vector<Word>;

inline constexpr int registerCount = 32, longestProgram = 512;

/// Opcodes past the last do nothing.
enum class Opcode {
    Nop,
    Load,
    Stor,
    Jump,
    Jeqz,
    Jnez,
    Jltz,
    Jgtz,
    Ldi,
    Move,
    Add,
    Sub,
    Mul,
    Div,
    Mod,
    Cmp,
    Trap,
    Ldpc
};
inline constexpr std::array<std::string_view, 18> opcodeNames{"Nop",  "Load", "Stor", "Jump", "JEQZ", "JNEZ",
                                                              "JLTZ", "JGTZ", "LdI",  "Move", "Add",  "Sub",
                                                              "Mul",  "Div",  "Mod",  "Cmp",  "Trap", "LdPC"};

/// Whether it works out a value from registers, and puts that in another.
[[nodiscard]] constexpr bool isCalculation(Opcode opcode) {
    using enum Opcode;
    return opcode == Move || opcode == Add || opcode == Sub || opcode == Mul || opcode == Div ||
           opcode == Mod || opcode == Cmp;
}

/// Codes past the last wait, as Sleep does.
enum class Trap { Turn, Energy, Spawn, Eat, Forward, Look, Give, Sleep, Send, Read };
inline constexpr std::array<std::string_view, 10> trapNames{"Dir",  "Enrg", "Spwn", "Eat",  "Fwd",
                                                            "Look", "Give", "Slp",  "Send", "Read"};

/// A run of a word's bits.
struct Bits {
    int lowest = 0, count = 0;

    [[nodiscard]] constexpr Word mask() const { return ((Word{1} << count) - 1) << lowest; }
    [[nodiscard]] constexpr Word of(Word word) const { return (word & mask()) >> lowest; }
    [[nodiscard]] constexpr std::int32_t signedOf(Word word) const {
        return static_cast<std::int32_t>(word << (32 - lowest - count)) >> (32 - count);
    }
    [[nodiscard]] constexpr Word with(Word word, Word value) const {
        return (word & ~mask()) | (value << lowest & mask());
    }
    bool operator==(const Bits&) const = default;
};

inline constexpr Bits opcodeBits{27, 5}, dataBits{0, 27}, constantBits{0, 16}, trapBits{0, 4};
inline constexpr Bits firstRegister{22, 5}, secondRegister{17, 5}, lastRegister{0, 5};
/// An address is in `lastRegister` if it is indirect, and else in `constantBits`.
inline constexpr Bits indirectBit{21, 1}, relativeBit{20, 1};

[[nodiscard]] constexpr Opcode opcodeOf(Word word) {
    return opcodeBits.of(word) < opcodeNames.size() ? static_cast<Opcode>(opcodeBits.of(word)) : Opcode::Nop;
}

struct Operand {
    enum class Kind { Register, Number, Address, Trap };
    Kind kind = Kind::Register;
    Bits bits;
};

/// In the order that they are written. There is at least one.
[[nodiscard]] std::vector<Operand> operandsOf(Opcode opcode);

} // namespace fauna
