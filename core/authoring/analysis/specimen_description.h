#pragma once

#include "creature/specimen.h"

namespace fauna {

/// Size, body plan, material, features and a warning: "A large deer that goes on four legs, with orange
/// fur and branching antlers. It is harmless unless cornered."
[[nodiscard]] std::string describe(const SpeciesPlan& species, const Specimen& specimen);

} // namespace fauna
