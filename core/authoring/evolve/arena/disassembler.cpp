#include "evolve/arena/assembly.h"

#include "base/maths.h"

#include <charconv>
#include <set>

namespace fauna {
namespace {

/// The place that a word names outright; -1 if it names none in the program.
int targetOf(Word word, const Program& program) {
    const bool isPlain = operandsOf(opcodeOf(word)).back().kind == Operand::Kind::Address &&
                         indirectBit.of(word) == 0 && relativeBit.of(word) == 0;
    return isPlain && isIndex(constantBits.signedOf(word), program) ? constantBits.signedOf(word) : -1;
}

std::string labelOf(int place) {
    return "at" + std::to_string(place);
}

/// Adds the bits that the text stands for to `spelt`.
std::string textOf(Operand operand, Word word, const Program& program, Word& spelt) {
    using Kind = Operand::Kind;
    if (operand.kind == Kind::Trap) {
        const Word code =
            trapBits.of(word) < trapNames.size() ? trapBits.of(word) : static_cast<Word>(Trap::Sleep);
        spelt = trapBits.with(spelt, code);
        return std::string(trapNames[code]);
    }
    std::string prefix;
    if (operand.kind == Kind::Address) {
        spelt |= word & (indirectBit.mask() | relativeBit.mask());
        prefix = relativeBit.of(word) != 0 ? "rel " : "";
        operand = indirectBit.of(word) != 0 ? Operand{Kind::Register, lastRegister} : operand;
    }
    spelt |= word & operand.bits.mask();
    if (operand.kind == Kind::Register)
        return prefix + "r" + std::to_string(operand.bits.of(word));
    return targetOf(word, program) >= 0 ? labelOf(targetOf(word, program))
                                        : prefix + std::to_string(operand.bits.signedOf(word));
}

} // namespace

std::string disassemble(const Program& program) {
    constexpr std::size_t indent = 7;
    std::set<int> targets;
    for (const Word word : program)
        targets.insert(targetOf(word, program));
    std::string text;
    for (int place = 0; place < countOf(program); ++place) {
        const Word word = program[place];
        const auto code = static_cast<Word>(opcodeOf(word));
        std::string line = targets.contains(place) ? labelOf(place) + ":" : "";
        line.resize(indent, ' ');
        line += opcodeNames[code];
        Word spelt = opcodeBits.with(0, code);
        for (const Operand operand : operandsOf(opcodeOf(word)))
            line += " " + textOf(operand, word, program, spelt);
        if (std::array<char, 8> digits{}; spelt != word)
            line += " ~" + std::string(digits.data(),
                                       std::to_chars(digits.begin(), digits.end(), spelt ^ word, 16).ptr);
        text += line + "\n";
    }
    return text;
}

std::string_view defaultGenomeText() {
    return R"(# Turns left, plods on until something is in the way, and bites it.
# The sleeps leave room for mutations.
start: LdI r1 1
       Trap Dir r1
       Trap Slp
       Trap Slp
plod:  Trap Slp
       Trap Fwd r2
       Trap Slp
       JNEZ r2 plod
       Trap Eat r2
       Trap Slp
       Trap Slp
       Trap Slp
       Trap Slp
       Trap Enrg r3
       LdI r4 300
       Sub r3 r4 r3
       JLTZ r3 start   # too lean to breed
       Trap Slp
       Trap Spwn r2
       Trap Slp
       Jump start
)";
}

} // namespace fauna
