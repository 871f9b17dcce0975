#pragma once

#include "base/random.h"
#include "evolve/arena/instruction.h"

namespace fauna {

enum class Mutation { Resize, Nudge, Operand, Opcode, CopyBlock };
inline constexpr int mutationKinds = 5;

void mutate(Program& program, Mutation kind, Random& random);

/// Each instruction comes from either parent, with even odds. The longer one supplies the tail.
[[nodiscard]] Program crossed(const Program& one, const Program& other, Random& random);

} // namespace fauna
