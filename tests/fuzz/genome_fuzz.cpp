// A genome's text, which must also survive disassembly.
#include "evolve/arena/assembly.h"

#include <cstdlib>

using namespace fauna;

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    if (const Result<Program> program = assemble({data, size});
        program && assemble(disassemble(*program)).value != *program)
        std::abort();
    return 0;
}
