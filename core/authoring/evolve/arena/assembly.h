#pragma once

#include "base/diagnostic.h"
#include "evolve/arena/instruction.h"

// The language is set out in docs/lab.md.
namespace fauna {

/// Reads a genome's text as people save it. Gives every error, each with its line.
[[nodiscard]] Result<Program> assemble(std::string_view bytes, const std::string& file = {});

/// Text that assembles to exactly these words, with a line for each.
[[nodiscard]] std::string disassemble(const Program& program);

/// The text of the genome that arenas start with.
[[nodiscard]] std::string_view defaultGenomeText();
[[nodiscard]] inline Program defaultGenome() {
    return *assemble(defaultGenomeText());
}

} // namespace fauna
