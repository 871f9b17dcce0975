#include "evolve/arena/instruction.h"

namespace fauna {

std::vector<Operand> operandsOf(Opcode opcode) {
    using Kind = Operand::Kind;
    constexpr Operand first{Kind::Register, firstRegister}, second{Kind::Register, secondRegister},
        last{Kind::Register, lastRegister}, address{Kind::Address, constantBits};
    switch (opcode) {
    case Opcode::Nop:
        return {{Kind::Number, dataBits}};
    case Opcode::Jump:
        return {address};
    case Opcode::Ldi:
        return {first, {Kind::Number, constantBits}};
    case Opcode::Move:
        return {first, last};
    case Opcode::Trap:
        return {{Kind::Trap, trapBits}, first};
    case Opcode::Ldpc:
        return {first};
    default:
        return isCalculation(opcode) ? std::vector{first, second, last} : std::vector{first, address};
    }
}

} // namespace fauna
