#pragma once

#include "lab/arena_forms.h"

namespace fauna {

/// Genomes that the designer keeps for any arena, as text files in their own data folder.
struct KeptGenome {
    QString path;
    WrittenGenome genome;
};

/// A file that no longer assembles is left alone, and adds to `problems`.
[[nodiscard]] std::vector<KeptGenome> genomeLibrary(Diagnostics& problems);

/// It replaces any entry with the same program.
[[nodiscard]] Diagnostics keepInLibrary(const WrittenGenome& genome);

} // namespace fauna
