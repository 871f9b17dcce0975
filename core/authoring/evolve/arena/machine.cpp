#include "evolve/arena/machine.h"

#include "base/maths.h"

namespace fauna {
namespace {

std::int32_t calculate(Opcode opcode, std::int64_t a, std::int64_t b) {
    switch (opcode) {
    case Opcode::Add:
        return static_cast<std::int32_t>(a + b);
    case Opcode::Sub:
        return static_cast<std::int32_t>(a - b);
    case Opcode::Mul:
        return static_cast<std::int32_t>(a * b);
    case Opcode::Div:
        return b == 0 ? 0 : static_cast<std::int32_t>(a / b);
    case Opcode::Mod:
        return b == 0 ? 0 : static_cast<std::int32_t>(a % b);
    case Opcode::Cmp:
        return (a > b ? 1 : 0) - (a < b ? 1 : 0);
    default:
        return static_cast<std::int32_t>(a);
    }
}

bool jumps(Opcode opcode, std::int32_t value) {
    return opcode == Opcode::Jump || (opcode == Opcode::Jeqz && value == 0) ||
           (opcode == Opcode::Jnez && value != 0) || (opcode == Opcode::Jltz && value < 0) ||
           (opcode == Opcode::Jgtz && value > 0);
}

/// Loads, stores and jumps. An address outside the program does nothing.
void useAddress(Machine& machine, Word word, int here) {
    const std::int64_t address =
        std::int64_t{indirectBit.of(word) != 0 ? machine.registers[lastRegister.of(word)]
                                               : constantBits.signedOf(word)} +
        (relativeBit.of(word) != 0 ? here : 0);
    if (address < 0 || address >= countOf(*machine.program))
        return;
    std::int32_t& value = machine.registers[firstRegister.of(word)];
    const Word stored = (*machine.program)[address];
    if (opcodeOf(word) == Opcode::Load) {
        value = static_cast<std::int32_t>(stored);
    } else if (opcodeOf(word) == Opcode::Stor && stored != static_cast<Word>(value)) {
        Program own = *machine.program;
        own[address] = static_cast<Word>(value);
        machine.program = std::make_shared<const Program>(std::move(own));
    } else if (jumps(opcodeOf(word), value)) {
        machine.counter = static_cast<std::int32_t>(address);
    }
}

} // namespace

std::optional<Machine::Call> Machine::run(int& budget) {
    while (budget > 0) {
        --budget;
        const int here = isIndex(counter, *program) ? counter : 0;
        counter = here + 1 < countOf(*program) ? here + 1 : 0;
        const Word word = (*program)[here];
        const Opcode opcode = opcodeOf(word);
        std::int32_t& first = registers[firstRegister.of(word)];
        if (opcode == Opcode::Trap)
            return Call{trapBits.of(word) < trapNames.size() ? static_cast<Trap>(trapBits.of(word))
                                                             : Trap::Sleep,
                        &first};
        if (opcode == Opcode::Ldi || opcode == Opcode::Ldpc)
            first = opcode == Opcode::Ldi ? constantBits.signedOf(word) : here;
        else if (isCalculation(opcode))
            registers[lastRegister.of(word)] = calculate(opcode, first, registers[secondRegister.of(word)]);
        else if (opcode != Opcode::Nop)
            useAddress(*this, word, here);
    }
    return std::nullopt;
}

} // namespace fauna
