#pragma once

#include "creature/specimen.h"

namespace fauna {

/// One sentence, such as "A large orange deer with branching antlers and white spots."
[[nodiscard]] std::string describe(const SpeciesPlan& species, const Specimen& specimen);

} // namespace fauna
