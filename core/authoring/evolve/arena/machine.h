#pragma once

#include "evolve/arena/instruction.h"

#include <memory>
#include <optional>

namespace fauna {

/// The register machine that drives one animal. Arithmetic is signed, and wraps.
struct Machine {
    /// Shared with its kin until it writes to it.
    std::shared_ptr<const Program> program;
    std::array<std::int32_t, registerCount> registers{};
    std::int32_t counter = 0, message = 0;

    struct Call {
        Trap trap;
        std::int32_t* value; ///< Its register.
    };

    /// Runs to the next trap, which is the caller's to carry out. Each instruction takes one from `budget`,
    /// and it gives nothing once that is spent.
    [[nodiscard]] std::optional<Call> run(int& budget);
};

} // namespace fauna
