#pragma once

#include "formats/dwarf/draft.h"

namespace fauna::dwarf {

/// Whether this is a CV_ or CVCT_ token, of which variations are made.
[[nodiscard]] bool isVariationRule(const Token& token);

/// Removes, then converts from the last rule up, then adds. `arguments` fill !ARG1 and so on, and decide
/// which conditional rules hold. `budget` must be the draft's.
void applyVariation(Draft& draft, const Tokens& rules, const Names& arguments, Budget& budget);

} // namespace fauna::dwarf
