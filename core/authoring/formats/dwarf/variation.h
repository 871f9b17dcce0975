#pragma once

#include "formats/dwarf/token_editor.h"

namespace fauna::dwarf {

/// Whether this is a CV_ or CVCT_ token, of which variations are made.
[[nodiscard]] bool isVariationRule(const Token& token);

/// Removes, then converts from the last rule up, then adds. `arguments` fill !ARG1 and so on, and decide
/// which conditional rules hold. `budget` must be the draft's.
void applyVariation(TokenEditor& editor, const Tokens& rules, const Names& arguments, WorkBudget& budget);

} // namespace fauna::dwarf
