#include "evolve/arena/mutation.h"

#include "base/maths.h"

namespace fauna {
namespace {

Bits anyOperandOf(Word word, Random& random) {
    const std::vector<Operand> operands = operandsOf(opcodeOf(word));
    const Operand operand = operands[random.below(countOf(operands))];
    return operand.kind == Operand::Kind::Address && indirectBit.of(word) != 0 ? lastRegister : operand.bits;
}

void copyBlock(Program& program, int to, Random& random) {
    const Program before = program;
    const int size = countOf(program), from = random.below(size);
    for (int i = random.below(size); i >= 0; --i)
        program[(to + i) % size] = before[(from + i) % size];
}

} // namespace

void mutate(Program& program, Mutation kind, Random& random) {
    const int place = random.below(countOf(program));
    Word& word = program[place];
    if (kind == Mutation::Resize) {
        if (program.size() == 1 || (countOf(program) < longestProgram && random.chance(0.5)))
            program.insert(program.begin() + place, 0);
        else
            program.erase(program.begin() + place);
    } else if (kind == Mutation::Nudge) {
        const Word step = random.chance(0.5) ? 1 : ~Word{0};
        const Bits bits = anyOperandOf(word, random);
        word = random.chance(0.5) ? word + step : bits.with(word, bits.of(word) + step);
    } else if (kind == Mutation::CopyBlock) {
        copyBlock(program, place, random);
    } else {
        const Bits bits = kind == Mutation::Opcode ? opcodeBits : anyOperandOf(word, random);
        word = bits.with(word, random.next());
    }
}

Program crossed(const Program& one, const Program& other, Random& random) {
    Program child = one.size() >= other.size() ? one : other;
    for (std::size_t i = 0; i < std::min(one.size(), other.size()); ++i)
        child[i] = random.chance(0.5) ? one[i] : other[i];
    return child;
}

} // namespace fauna
